import { describe, expect, test } from 'vitest';
import { ABILITIES, findAbility, spellAbility } from './abilities.ts';
import { chronicleTest, judgeFaces } from './calculator.ts';
import { oddsOfRank } from './odds-table.ts';
import { automaticUpTo, DIFFICULTIES, difficultyName } from './tables.ts';

describe('difficulties', () => {
  test.each([
    ['Automatic', 0, 1],
    ['Easy', 3, 1],
    ['Routine', 6, 1],
    ['Challenging', 9, 2],
    ['Formidable', 12, 2],
    ['Hard', 15, 3],
    ['Very Hard', 18, 3],
    ['Heroic', 21, 4],
    ['Heroic', 25, 5],
  ])('%s is %i, within reach of rank %i', (name, difficulty, rank) => {
    const settled = chronicleTest({ testDice: 1, difficulty });
    expect([settled.difficulty, settled.terms.minimumRank]).toEqual([`${name} (${difficulty})`, rank]);
  });

  test('a number between two steps has no name', () => expect(difficultyName(10)).toBe('10'));
});

test.each([
  [[-20, -5], 0, 'Critical failure'],
  [[-4, -1], 0, 'Failure'],
  [[0, 4], 1, 'Marginal success'],
  [[5, 9], 2, 'Great success'],
  [[10, 14], 3, 'Incredible success'],
  [[15, 40], 4, 'Astonishing success'],
])('margins %j give %i degrees: %s', ([least, most], degrees, name) => {
  for (let margin = least; margin <= most; margin++) {
    const verdict = judgeFaces(chronicleTest({ testDice: 1, modifier: margin, difficulty: 3 }), [3]);
    expect(verdict).toMatchObject({ margin, outcome: { degrees, name } });
  }
});

describe('automatic success', () => {
  const highestPassed = (numbers) =>
    Array.from({ length: 30 }, (_, difficulty) => difficulty).findLast(
      (difficulty) => chronicleTest({ ...numbers, difficulty }).terms.automatic,
    ) ?? null;

  test.each([
    [1, 0, null],
    [2, 3, 0],
    [3, 6, 3],
    [4, 6, 3],
    [5, 9, 3],
    [6, 12, 6],
    [7, 12, 6],
    [8, 15, 6],
    [9, 18, 9],
    [10, 18, 9],
  ])('rank %i passes %s, and %s under pressure', (testDice, calm, pressed) => {
    expect([automaticUpTo(testDice, false), automaticUpTo(testDice, true)]).toEqual([calm, pressed]);
    expect(highestPassed({ testDice, underPressure: false })).toBe(calm);
    expect(highestPassed({ testDice })).toBe(pressed);
  });

  test.each([
    [{ penaltyDice: 1 }, 6],
    [{ penaltyDice: 5 }, null],
    [{ bonusDice: 4 }, 9],
    [{ modifier: 5 }, 9],
    [{ modifier: -2 }, 7],
  ])('rank 5 with %j passes %s', (numbers, highest) => {
    expect(highestPassed({ testDice: 5, underPressure: false, ...numbers })).toBe(highest);
  });
});

describe('the printed odds are the exact ones cut to a whole percent', () => {
  const PRINTED = [
    [66, 16, 0, 0, 0, 0, 0],
    [97, 72, 27, 2, 0, 0, 0],
    [100, 95, 74, 37, 9, 0.5, 0],
    [100, 99, 94, 76, 44, 15, 2],
    [100, 99, 99, 94, 77, 50, 22],
    [100, 100, 99, 99, 93, 79, 54],
    [100, 100, 99, 99, 98, 93, 80],
    [100, 100, 99, 99, 99, 99, 93],
    [100, 100, 100, 99, 99, 99, 98],
    [100, 100, 100, 99, 99, 99, 99],
  ];
  // The two cells that were rounded instead.
  const ROUNDED = { '3 at 18': 0.46, '8 at 18': 98.63 };

  test.each(PRINTED.map((row, index) => [index + 1, row]))('rank %i', (rank, printed) => {
    const row = oddsOfRank(rank);
    expect(row.map(({ difficulty }) => difficulty)).toEqual(
      DIFFICULTIES.slice(1).map(({ target }) => target),
    );
    row.forEach(({ difficulty, chance }, column) => {
      const exact = ROUNDED[`${rank} at ${difficulty}`];
      if (exact) expect(chance.value * 100).toBeCloseTo(exact, 2);
      else expect(Math.floor(chance.value * 100)).toBe(printed[column]);
    });
  });
});

test('the 19 abilities are found however they are typed', () => {
  expect(ABILITIES).toHaveLength(19);
  expect([' animal  handling', 'ANIMAL_HANDLING', 'language( Old Tongue )'].map(spellAbility)).toEqual([
    'Animal Handling',
    'Animal Handling',
    'Language (Old Tongue)',
  ]);
  expect(['Sorcery', 'constructor', 'Language ()x'].map(findAbility)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
