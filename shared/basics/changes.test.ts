import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diff, isSame, valueAt, withValue } from './changes.ts';

const { node } = fc.letrec((tie) => ({
  node: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 1, 2, 'x', true),
    fc.array(fc.nat(2), { maxLength: 2 }),
    tie('node'),
    fc.uniqueArray(
      fc.record({ id: fc.constantFrom('p', 'q', 'r'), of: tie('value') }, { noNullPrototype: true }),
      {
        selector: ({ id }) => id,
      },
    ),
  ),
}));

const stored = (value) => JSON.parse(JSON.stringify(value));

describe('changes', () => {
  test('replay from disk gives the later value, with its lists in order', () => {
    fc.assert(
      fc.property(node, node, (before, after) => {
        const replayed = stored(diff(before, after)).reduce(
          (next, each) => withValue(next, each.path, each.after),
          before,
        );
        expect(replayed).toEqual(after);
      }),
      { numRuns: 500 },
    );
  });

  test('each holds the value that was there', () => {
    fc.assert(
      fc.property(node, node, (before, after) => {
        for (const change of diff(before, after)) expect(valueAt(before, change.path)).toEqual(change.before);
        expect(diff(before, stored(before))).toEqual([]);
        expect(isSame(before, stored(before))).toBe(true);
      }),
    );
  });

  test('an edit to one record names only that field', () => {
    const before = {
      guards: [
        { id: 'a', hp: 5 },
        { id: 'b', hp: 5 },
      ],
    };
    const after = withValue(before, ['guards', 'b', 'hp'], 2);
    expect(diff(before, after)).toEqual([{ path: ['guards', 'b', 'hp'], before: 5, after: 2 }]);
    expect(before.guards[1].hp).toBe(5);
  });

  test('a path cannot reach a prototype', () => {
    withValue({}, ['__proto__', 'polluted'], true);
    expect({}.polluted).toBeUndefined();
    expect(valueAt({}, ['constructor'])).toBeUndefined();
  });
});
