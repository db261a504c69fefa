import { describe, expect, test } from 'vitest';
import { openChronicle } from '../../../../test/support/journey.ts';
import { rollDice } from '../../../features/rolls/commands.ts';
import { undo } from '../../../features/undo/commands.ts';
import { describeFall, fall } from './fall.ts';

test.each([
  [0, 'no harm'],
  [1.99, 'no harm'],
  [2, '2 damage'],
  [7, '7 damage'],
  [10.9, '10 damage'],
  [11, '5 injuries'],
  [13, '6 injuries'],
  [20, '10 injuries'],
  [21, '10 wounds'],
  [25, '12 wounds'],
  [30, '15 wounds'],
  [31, '10 + 3d6 wounds'],
  [900, '10 + 3d6 wounds'],
])('%s yards is %s', (yards, harm) => expect(describeFall(fall(yards))).toBe(harm));

test('feet and metres round down to whole yards, exactly', () => {
  expect([fall(32.9, 'FEET'), fall(33, 'FEET')].map(describeFall)).toEqual(['10 damage', '5 injuries']);
  expect([fall(10.0583, 'METRES'), fall(10.0584, 'METRES')].map(describeFall)).toEqual([
    '10 damage',
    '5 injuries',
  ]);
});

test.each([-1, NaN, Infinity])('a height of %s is refused', (height) => {
  expect(() => fall(height)).toThrow(/from 0 to 1,000,000/);
});

describe('a fall', () => {
  const sturdy = () =>
    openChronicle({ abilities: [{ name: 'Endurance', rank: 4 }], armour: [{ name: 'Mail', rating: 5 }] });

  test.each([
    [{ height: 7 }, { hits: [{ amount: 7 }] }],
    [
      { height: 39, unit: 'FEET' },
      { injuries: 4, wounds: 2 },
    ],
    [
      { height: 12, degrees: 2 },
      { injuries: 0, hits: [{ amount: 10 }] },
    ],
    [{ height: 25, confirmDeath: true }, { wounds: 4 }],
  ])('%o at Endurance 4', (input, expected) => {
    const table = sturdy();
    table.act('applyFall', { characterId: table.hero, ...input });
    expect(table.sheet()).toMatchObject(expected);
  });

  test('closes its Acrobatics test to Destiny and to a second fall, until it is undone', () => {
    const table = sturdy();
    const characterId = table.hero;
    table.act('editChronicleSheet', { characterId, destinyMax: 1 });
    const check = { ability: 'Agility', specialty: 'Acrobatics', difficulty: 9 };
    const { seq } = table.act('rollChronicleTest', { characterId, check, faces: [3, 3] });
    const fall = () => table.act('applyFall', { characterId, height: 5, acrobaticsSeq: seq });
    const burn = () => table.act('useChronicleDestinyOnRoll', { seq, use: 'ADD_FIVE' });
    const fallen = fall();
    expect(burn).toThrow('already been applied');
    expect(fall).toThrow('already been applied');
    table.run(table.gm, undo, { seq: fallen.seq });
    expect(burn().total).toBe(11);
  });

  test('takes its 3d6 from the log, and kills only when the GM confirms it', () => {
    const table = sturdy();
    const fall = (more) => table.act('applyFall', { characterId: table.hero, height: 40, ...more });
    expect(() => fall({ confirmDeath: true })).toThrow(/Roll them first/);
    const rollSeq = table.run(table.gm, rollDice, { expression: '3d6' }, { faces: [1, 2, 6] }).seq;
    expect(() => fall({ rollSeq })).toThrow('kills Maerys, with 19 wounds');
    expect(fall({ rollSeq, confirmDeath: true }).details).toContain('Maerys is dead');
  });
});
