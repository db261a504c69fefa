import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusalOf } from '../../../test/support/table.ts';
import { makeChance } from '../../dice/chance.ts';
import { makePlan } from '../../features/checks/plan.ts';
import { chronicleTest, judgeFaces } from './calculator.ts';
import { EFFECTS } from './effects.ts';
import { chanceOfSuccess, odds } from './outcomes.ts';
import { chronicleRules } from './rules.ts';

const pool = (testDice, bonusDice, penaltyDice, modifier, difficulty) =>
  chronicleTest({ testDice, bonusDice, penaltyDice, modifier, difficulty });

describe('worked examples', () => {
  test('3D+2B keeps the best three', () => {
    expect(judgeFaces(pool(3, 2, 0, 0, 9), [6, 2, 6, 1, 5])).toMatchObject({
      kept: [true, false, true, false, true],
      total: 17,
      margin: 8,
      outcome: { degrees: 2 },
    });
  });

  test('4D+2B−1D rolls six and keeps three', () => {
    const faces = [6, 5, 4, 4, 3, 1];
    expect(judgeFaces(pool(4, 2, 1, 0, 15), faces)).toMatchObject({ total: 15, outcome: { degrees: 1 } });
    expect(judgeFaces(pool(4, 2, 1, -1, 15), faces)).toMatchObject({
      total: 14,
      outcome: { code: 'FAILURE' },
    });
  });

  test.each([
    ['2D', [2, 0, 0, 0, 9], 10n, 36n],
    ['3D−1D', [3, 0, 1, 0, 9], 113n, 216n],
    ['3D', [3, 0, 0, 0, 9], 160n, 216n],
    ['3D+1B', [3, 1, 0, 0, 9], 1160n, 1296n],
    ['3D+2B', [3, 2, 0, 0, 12], 6023n, 7776n],
    ['4D+2B−1D', [4, 2, 1, 0, 12], 40599n, 46656n],
    ['4D+2B−1D−1', [4, 2, 1, -1, 12], 36464n, 46656n],
  ])('the odds of %s', (written, numbers, ways, outOf) => {
    const settled = pool(...numbers);
    expect(settled.pool).toBe(written);
    expect(chanceOfSuccess(settled.terms)).toEqual(makeChance(ways, outOf));
  });

  test('2D fails critically against 9 one time in six', () => {
    expect(odds(pool(2, 0, 0, 0, 9).terms)[0]).toMatchObject({
      outcome: { code: 'CRITICAL_FAILURE' },
      chance: { fraction: '1/6' },
    });
  });
});

const everyRoll = (count) =>
  count === 0
    ? [[]]
    : everyRoll(count - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [face, ...rest]));

/** Ways to a critical failure, a failure and one to four degrees, by sorting and summing every roll. */
function bruteForce(test, bonus, penalty, modifier, difficulty) {
  if (penalty >= test) return [0, 1, 0, 0, 0, 0];
  const ways = [0, 0, 0, 0, 0, 0];
  for (const faces of everyRoll(test + Math.min(bonus, test))) {
    const margin =
      faces
        .sort()
        .slice(penalty - test)
        .reduce((a, b) => a + b) +
      modifier -
      difficulty;
    ways[margin < -4 ? 0 : margin < 0 ? 1 : Math.min(5, 2 + Math.floor(margin / 5))]++;
  }
  return ways;
}

test.each([0, 1, 2, 3, 4])('odds with %i test dice match brute force', (testDice) => {
  for (let bonus = 0; bonus <= Math.min(3, 5 - testDice); bonus++)
    for (let penalty = 0; penalty <= testDice + 1; penalty++)
      for (const [modifier, difficulty] of [
        [0, 0],
        [-2, 9],
        [3, 7],
      ]) {
        const numbers = [testDice, bonus, penalty, modifier, difficulty];
        const ways = bruteForce(...numbers).map(BigInt);
        const outOf = ways.reduce((a, b) => a + b);
        expect(odds(pool(...numbers).terms).map(({ chance }) => chance)).toEqual(
          ways.map((each) => makeChance(each, outOf)),
        );
      }
});

test('bonus dice are capped at the test dice, before penalty dice', () => {
  expect(pool(2, 5, 1, 0, 9)).toMatchObject({ pool: '2D+2B−1D', dice: { count: 4 } });
});

test('keeping no dice is a plain failure without a roll, whatever the modifier', () => {
  const settled = pool(2, 1, 2, 30, 21);
  expect(settled.dice.count).toBe(0);
  for (const faces of [[], [6, 6, 6]])
    expect(judgeFaces(settled, faces)).toMatchObject({ total: null, outcome: { code: 'FAILURE' } });
});

test.each([[[6, 6]], [[6, 6, 6, 6]], [[6, 6, 7]], [[0, 1, 2]]])('3D refuses the faces %j', (faces) => {
  expect(refusalOf(() => judgeFaces(pool(3, 0, 0, 0, 9), faces))).toBe('BAD_USER_INPUT');
});

test('a hundred dice are the limit', () => {
  expect(pool(50, 50, 0, 0, 9).dice.count).toBe(100);
  expect(refusalOf(() => pool(51, 50, 0, 0, 9))).toBe('LIMIT_EXCEEDED');
});

test('the order of adjustments never changes a test', () => {
  const basis = { rank: 3, difficulty: 9, damage: 4, capBonusDice: true, offerAutomatic: true };
  const settled = (influences) =>
    makePlan(chronicleRules, { title: '', base: '', tags: [], basis, influences }).terms;
  const influence = fc.record({
    source: fc.constant('Any'),
    origin: fc.constant({ kind: 'EXTRA', id: null, side: 'GM' }),
    kind: fc.constantFrom(...Object.keys(EFFECTS)),
    amount: fc.integer({ min: -4, max: 4 }),
  });
  const shuffled = fc
    .array(influence, { maxLength: 10 })
    .chain((list) => fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })));
  fc.assert(fc.property(shuffled, ([one, other]) => void expect(settled(other)).toEqual(settled(one))));
});
