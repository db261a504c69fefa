import { expect, test } from 'vitest';
import { chronicleTable, KNIGHT, MAIL } from '../../../test/support/chronicle.ts';
import { amendRoll } from '../../features/checks/amend.ts';

const amended = (table, { seq }, condition) =>
  table.run(table.gm, amendRoll, { seq, conditions: [condition] }).check.pool;

test('a test that took the last Destiny point can be amended', () => {
  const table = chronicleTable({ destinyMax: 1 });
  const roll = table.roll({ ability: 'Awareness', destiny: 'BONUS_DIE' });
  expect(amended(table, roll, 'Dim light')).toBe('2D+1B−1D');
});

test('so can one whose weapon, helper and house rules are gone', () => {
  const table = chronicleTable(KNIGHT);
  const roll = table.roll({ weapon: 'Sword', helperIds: [table.lady] });
  table.edit(table.knight, { weapons: [] });
  table.edit(table.lady, { wounds: 2 });
  table.houseRules({ darkPenalty: 3 });
  expect(amended(table, roll, 'Darkness')).toBe('4D+2B−2D+1');
});

test('Unburdened takes off the armour that was worn at the time', () => {
  const table = chronicleTable({ armour: MAIL });
  const roll = table.roll({ ability: 'Agility' });
  table.edit(table.knight, { armour: [] });
  expect([roll.check.pool, amended(table, roll, 'Unburdened')]).toEqual(['2D−2', '2D']);
});
