import { expect, test } from 'vitest';
import { openTable, refusalOf } from '../../../test/support/table.ts';
import { sendChat } from '../chat/commands.ts';
import { rollDice } from '../rolls/commands.ts';
import { setEnvironment } from '../weather/commands.ts';
import { addWebhook } from '../webhooks/commands.ts';
import { addApiSeat, removeSeat, renameSeat, reseat, setRole } from './commands.ts';

const names = (table) => table.state.seats.map(({ name }) => name);

test('no seat can take the name of another', () => {
  const table = openTable('GHOSTBURN');
  const ann = table.join('\uFEFF  Ann\u202E ');
  table.join('ann');
  table.run(ann, renameSeat, { name: 'MARA' });
  expect(names(table)).toEqual(['Mara', 'MARA (2)', 'ann (2)']);
  expect(refusalOf(() => table.run(ann, renameSeat, { seatId: table.gm, name: 'X' }))).toBe('FORBIDDEN');
  expect(refusalOf(() => table.join(' \u200B '))).toBe('BAD_USER_INPUT');
  expect(refusalOf(() => table.join('x'.repeat(61)))).toBe('LIMIT_EXCEEDED');
});

test('a session seats 100 and no more', () => {
  const table = openTable('GHOSTBURN');
  for (let seat = 1; seat < 100; seat++) table.join(`Player ${seat}`);
  expect(() => table.join('One more')).toThrow('at most 100 seats');
});

test('the last GM can neither leave nor step down', () => {
  const table = openTable('GHOSTBURN');
  const ann = table.join('Ann');
  expect(refusalOf(() => table.run(table.gm, removeSeat, { seatId: table.gm }))).toBe('CONFLICT');
  expect(refusalOf(() => table.run(table.gm, setRole, { seatId: table.gm, role: 'PLAYER' }))).toBe(
    'CONFLICT',
  );
  table.run(table.gm, setRole, { seatId: ann, role: 'GM' });
  table.run(ann, setRole, { seatId: table.gm, role: 'PLAYER' });
  expect(refusalOf(() => table.run(table.gm, setEnvironment, { conditions: [] }))).toBe('FORBIDDEN');
});

test("a removed player's characters stay, without an owner", () => {
  const table = openTable('GHOSTBURN');
  const ann = table.join('Ann');
  const vex = table.add(ann, { name: 'Vex' });
  table.run(table.gm, removeSeat, { seatId: ann });
  expect(table.character(vex).ownerId).toBeNull();
  expect(refusalOf(() => table.commit(ann, sendChat, { text: 'Hello?' }))).toBe('UNAUTHENTICATED');
});

test('a seat that is handed over opens none of its secret rolls', () => {
  const table = openTable('GHOSTBURN');
  const ann = table.join('Ann');
  const { seq } = table.run(ann, rollDice, { expression: 'd20', visibility: 'SECRET' });
  expect(table.log(ann).map((entry) => entry.seq)).toContain(seq);
  table.run(table.gm, reseat, { seatId: ann });
  expect(table.log(ann).map((entry) => entry.seq)).not.toContain(seq);
});

test('an API token watches unless it is given more, and never hands out access', () => {
  const table = openTable('GHOSTBURN');
  const [watcher] = table.run(table.gm, addApiSeat, { name: 'Overlay' }).addedIds;
  const [bot] = table.run(table.gm, addApiSeat, { name: 'Bot', role: 'GM', readOnly: false }).addedIds;
  expect(refusalOf(() => table.run(watcher, renameSeat, { name: 'X' }))).toBe('FORBIDDEN');
  expect(table.run(bot, setEnvironment, { conditions: ['DARK'] }).summary).toBe('Weather: Dark');
  expect(refusalOf(() => table.run(bot, addApiSeat, { name: 'Spare' }))).toBe('FORBIDDEN');
  expect(refusalOf(() => table.run(bot, reseat, { seatId: table.gm }))).toBe('FORBIDDEN');
});

test('a session takes its last entry and its fifth webhook, and no more', () => {
  const table = openTable('GHOSTBURN');
  const connect = () => table.run(table.gm, addWebhook, { name: 'Hook', kind: 'JSON' });
  for (let count = 0; count < 5; count++) connect();
  expect(connect).toThrow('at most 5 webhooks');
  table.state = { ...table.state, seq: 1_999_999 };
  expect(table.run(table.gm, sendChat, { text: 'The end' }).seq).toBe(2_000_000);
  expect(() => table.run(table.gm, sendChat, { text: 'More' })).toThrow('at most 2000000 entries');
});
