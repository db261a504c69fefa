import { describe, expect, test } from 'vitest';
import { commandNamed, diceSecret, openTable, refusalOf } from '../../../test/support/table.ts';
import { commitmentTo } from '../../dice/provable.ts';
import { setSettings } from '../settings/commands.ts';
import { revealRoll, rollDice } from './commands.ts';

function seated() {
  const table = openTable('GHOSTBURN');
  return {
    table,
    gm: table.gm,
    roller: table.join('Ann'),
    other: table.join('Ben'),
    watcher: table.join('Cy', 'SPECTATOR'),
  };
}

const WHOLE = {
  expression: '2d6+1',
  label: 'Listen',
  faces: [3, 5],
  total: 9,
  summary: 'Ann rolls 2d6+1 (Listen): 9',
};
const ASKED = { ...WHOLE, faces: null, total: null, summary: 'Ann rolls 2d6+1 (Listen) blind' };
const veiled = (how) => ({
  expression: null,
  label: null,
  faces: null,
  total: null,
  summary: `Ann rolls ${how}`,
});

describe.each([
  ['PUBLIC', { gm: WHOLE, roller: WHOLE, other: WHOLE }],
  ['PRIVATE', { gm: WHOLE, roller: WHOLE, other: veiled('privately') }],
  ['BLIND', { gm: WHOLE, roller: ASKED, other: veiled('blind') }],
  ['SECRET', { gm: null, roller: WHOLE, other: null }],
])('a %s roll', (visibility, expected) => {
  const roll = ({ table, roller }) =>
    table.commit(roller, rollDice, { expression: '2D6 + 1', label: 'Listen', visibility }, { faces: [3, 5] });

  test.each(['gm', 'roller', 'other', 'watcher'])('as the %s sees it', (who) => {
    const seats = seated();
    const wanted = who === 'watcher' ? expected.other : expected[who];
    expect(seats.table.entryFor(seats[who], roll(seats))).toEqual(wanted && expect.objectContaining(wanted));
  });

  test.each(['gm', 'roller', 'other'])('is revealed by the %s only if they see its result', (who) => {
    const seats = seated();
    const { seq } = roll(seats);
    const refusal = refusalOf(() => seats.table.run(seats[who], revealRoll, { seq }));
    if (visibility === 'PUBLIC') return expect(refusal).toBe('CONFLICT');
    if (expected[who] !== WHOLE) return expect(refusal).toBe(expected[who] ? 'FORBIDDEN' : 'NOT_FOUND');
    expect(seats.table.log(seats.watcher).at(-1)).toMatchObject({
      total: 9,
      firstSeq: seq,
      revision: 'REVEALED',
    });
    expect(refusalOf(() => seats.table.run(seats[who], revealRoll, { seq }))).toBe('CONFLICT');
  });
});

test('a player enters real dice only where the GM allows it, and they are marked', () => {
  const { table, gm, roller } = seated();
  const roll = (faces) => table.run(roller, rollDice, { expression: '2d6', faces });
  expect(refusalOf(() => roll([6, 6]))).toBe('FORBIDDEN');
  table.run(gm, setSettings, { realDice: true });
  expect(roll([6, 5])).toMatchObject({ total: 11, realDice: true, summary: 'Ann rolls 2d6: 11 [real dice]' });
  for (const faces of [[6], [6, 7], [1, 2, 3]]) expect(refusalOf(() => roll(faces))).toBe('BAD_USER_INPUT');
});

test('a commitment opens one roll, and a blind roller does not get its secret', () => {
  const { table, gm, roller } = seated();
  const fairness = { commitment: commitmentTo(diceSecret(roller, 0)), nonce: 'ab'.repeat(16) };
  const event = table.commit(roller, rollDice, { expression: 'd20', visibility: 'BLIND', fairness });
  const nextCommitment = commitmentTo(diceSecret(roller, 1));
  expect(table.entryFor(roller, event).proof).toMatchObject({ ...fairness, secret: null, nextCommitment });
  const secret = diceSecret(roller, 0);
  expect(table.entryFor(gm, event).proof).toMatchObject({ secret, index: null, nextCommitment: null });
  expect(refusalOf(() => table.run(roller, rollDice, { expression: 'd20', fairness }))).toBe('CONFLICT');
});

test("a typed pool follows the table's cap on bonus dice", () => {
  const table = openTable('CHRONICLE');
  const roll = () => table.run(table.gm, rollDice, { expression: '2D+3B+1' }, { faces: [1, 1, 1, 1, 6] });
  expect(roll()).toMatchObject({ expression: '2D+2B+1', total: 3 });
  table.run(table.gm, commandNamed('setChronicleHouseRules'), { capBonusDice: false });
  expect(roll()).toMatchObject({ expression: '5d6kh2+1', total: 8 });
});
