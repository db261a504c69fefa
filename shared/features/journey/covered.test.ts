import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { makeRatio, minus, parseRatio, plus, times, toFloat } from './covered.ts';

const fraction = (least, max) =>
  fc.tuple(fc.bigInt({ min: least, max }), fc.bigInt({ min: 1n, max })).map(([n, d]) => new Fraction(n, d));

test('the steps agree with fraction.js', () => {
  fc.assert(
    fc.property(fc.oneof(fraction(0n, 12n), fraction(0n, 10n ** 30n)), fraction(1n, 60n), (large, small) => {
      const sum = large.add(small);
      const results = [
        plus(large, small),
        minus(sum, small),
        times(large, small),
        parseRatio(large.toFraction()),
      ];
      expect(results.map(makeRatio)).toEqual(
        [sum, large, large.mul(small), large].map((each) => each.toFraction()),
      );
    }),
    { numRuns: 500 },
  );
});

test('a ratio of numbers too large to be floats is still a float', () => {
  expect(toFloat({ n: 3n * 7n ** 900n + 1n, d: 2n * 7n ** 900n })).toBe(1.5);
});
