// The browser's watch on a real server, with a dishonest host played by what stands between them.
import { expect, test } from 'vitest';
import { DiceWatch } from '../../client/features/fairness/dice-watch.ts';
import { unwrap } from '../../client/net/api.ts';
import { refuse } from '../../shared/basics/refusal.ts';
import { gameOf } from '../../shared/session.ts';
import { ROLL, startServer } from '../support/server.ts';
import { provableRoll } from '../support/transfer.ts';

const server = await startServer();

async function device(seat, pin = { value: null }) {
  const call = async (query, variables) => unwrap(await server.gql(seat.token, query, variables));
  const connection = { call };
  const [alarms, witnessed] = [[], new Set()];
  const watch = new DiceWatch({
    connection,
    seatId: seat.seatId,
    rules: gameOf({ game: 'GHOSTBURN' }),
    notation: () => ({}),
    pin,
    entryAt: () => undefined,
    raise: ({ text }) => alarms.push(text),
    witnessed: (seq) => witnessed.add(seq),
  });
  await watch.open();
  const honestly = async (input) => (await call(ROLL, { input })).rollDice;
  const roll = (send = honestly, input = {}) => watch.roll({ expression: '2D6 + 1', ...input }, send);
  return { watch, connection, pin, alarms, witnessed, honestly, roll };
}

test('honest rolls raise nothing, though several go at once, blind or secret, or are refused', async () => {
  const gm = await server.create();
  const { roll, honestly, alarms, witnessed } = await device(await server.join(gm.joinCode, 'Ann'));
  await expect(roll(honestly, { expression: '2x' })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  const rolls = await Promise.all(
    ['PUBLIC', 'BLIND', 'SECRET'].map((visibility) => roll(honestly, { visibility })),
  );
  expect([...witnessed]).toEqual(rolls.map(({ seq }) => seq));
  expect(alarms).toEqual([]);
});

test.each(['tabs', 'devices'])('two %s on one seat roll at once without an alarm', async (kind) => {
  const seat = await server.create();
  const one = await device(seat);
  const other = await device(seat, kind === 'tabs' ? one.pin : undefined);
  for (let round = 0; round < 4; round++) await Promise.all([one.roll(), other.roll()]);
  await provableRoll(server, seat.token, { visibility: 'SECRET' });
  const later = await device(seat, one.pin);
  expect((await later.roll()).seq).toBe(11);
  expect([...one.alarms, ...other.alarms, ...later.alarms]).toEqual([]);
});

test.each([
  [
    'its own nonce',
    (input) => ({ ...input, fairness: { ...input.fairness, nonce: 'f'.repeat(16) } }),
    /randomness/,
  ],
  ['no proof', (input) => ({ ...input, fairness: null }), /randomness/],
  ['other dice', (input) => ({ ...input, expression: '1+2d6' }), /did not ask for/],
])('a host who rolls with %s is caught', async (_what, alter, alarm) => {
  const { roll, honestly, alarms } = await device(await server.create());
  await roll((input) => honestly(alter(input)));
  await roll();
  expect(alarms).toEqual([expect.stringMatching(alarm)]);
});

test('a dropped roll is flagged, and the next try has the same randomness', async () => {
  const { roll, honestly, alarms } = await device(await server.create());
  const sent = [];
  const drop = ({ fairness }) => (sent.push(fairness), refuse('UNAVAILABLE', 'Try again.'));
  await expect(roll(drop)).rejects.toThrow('Try again.');
  await roll((input) => (sent.push(input.fairness), honestly(input)));
  expect(sent[1]).toEqual(sent[0]);
  expect(alarms).toEqual([expect.stringMatching(/is not in the log/)]);
});

test('a roll whose answer was lost is neither flagged nor made twice', async () => {
  const { roll, honestly, alarms, witnessed } = await device(await server.create());
  await expect(roll((input) => honestly(input).then(() => refuse('UNAVAILABLE', 'Lost.')))).rejects.toThrow(
    'Lost.',
  );
  expect([alarms, [...witnessed]]).toEqual([[], [2]]);
});

test('a roll that was answered but not logged is flagged', async () => {
  const { roll, alarms } = await device(await server.create());
  await roll(async () => ({ seq: 2 }));
  expect(alarms).toEqual([expect.stringMatching(/is not in the log/)]);
});

test('a roll left unanswered when the page closed is flagged when it opens again', async () => {
  const seat = await server.create();
  const { pin } = await device(seat);
  pin.value = { ...pin.value, sentAt: Date.now() };
  expect((await device(seat, pin)).alarms).toEqual([]);
  pin.value = { ...pin.value, sentAt: 1 };
  expect((await device(seat, pin)).alarms).toEqual([expect.stringMatching(/is not in the log/)]);
});

test('a commitment that moved without a roll is flagged once', async () => {
  const seat = await server.create();
  const { roll, alarms } = await device(seat);
  const { store, sessions } = server.services;
  await store.use((db) => db.session.update({ where: { id: seat.id }, data: { diceKey: 'another' } }));
  sessions.evictIdle(0);
  await roll();
  await roll();
  expect(alarms).toEqual([expect.stringMatching(/commitment to your next roll changed/)]);
});

test("someone else's altered roll is flagged as it arrives", async () => {
  const gm = await server.create();
  const ann = await server.join(gm.joinCode, 'Ann');
  const { watch, alarms } = await device(ann);
  const { entries } = await server.connect(ann.token);
  await provableRoll(server, gm.token);
  await expect.poll(() => entries.length).toBe(1);
  watch.see(entries[0]);
  watch.see({ ...entries[0], total: 13 });
  expect(alarms).toEqual([expect.stringMatching(/not 13/)]);
});
