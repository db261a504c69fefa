import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeBack } from './write-back.ts';

const ids = fc.uniqueArray(fc.constantFrom(...'abcdefgh'));
const isHidden = (id) => 'aceg'.includes(id);

test('an edit to a list in sight keeps every hidden item, and changes the rest as asked', () => {
  fc.assert(
    fc.property(ids, ids, (whole, wanted) => {
      const edited = wanted.filter((id) => !isHidden(id));
      const merged = writeBack(
        whole,
        whole.filter((id) => !isHidden(id)),
        edited,
      );
      expect(merged.filter((id) => !isHidden(id))).toEqual(edited);
      expect(merged.filter(isHidden).toSorted()).toEqual(whole.filter(isHidden).toSorted());
    }),
  );
});

test('a hidden item keeps its place when a neighbour goes', () => {
  expect(writeBack(['a', 'b', 'c', 'd', 'f'], ['b', 'd', 'f'], ['d', 'f'])).toEqual(['a', 'c', 'd', 'f']);
});

test("a record's hidden fields come through an edit to its open ones", () => {
  const whole = [{ id: 'x', name: 'Guard', sheet: { damage: 3 } }];
  const seen = [{ id: 'x', name: 'Guard', sheet: null }];
  expect(writeBack(whole, seen, [{ ...seen[0], name: 'Sentry' }])).toEqual([{ ...whole[0], name: 'Sentry' }]);
});

test('overwriting a hidden value is a fault in the command', () => {
  expect(() => writeBack({ sheet: { damage: 3 } }, { sheet: null }, { sheet: { damage: 0 } })).toThrow(
    /cannot see/,
  );
});
