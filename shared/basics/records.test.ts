import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findRecord, withRecord } from './records.ts';

const listOf = (length) => Array.from({ length }, (_, id) => ({ id: `${id}` }));

test('every version of a list, short or long, agrees with a map', () => {
  const edits = fc.array(fc.tuple(fc.nat(60).map(String), fc.option(fc.nat())), { maxLength: 30 });
  fc.assert(
    fc.property(fc.nat(60), edits, (length, edits) => {
      const versions = [listOf(length)];
      const model = new Map(versions[0].map((record) => [record.id, record]));
      for (const [id, value] of edits) {
        if (value === null) model.delete(id);
        else model.set(id, { id, value });
        versions.push(withRecord(versions.at(-1), id, model.get(id)));
      }
      expect(versions.at(-1)).toEqual([...model.values()]);
      for (const records of versions)
        for (const [id] of edits)
          expect(findRecord(records, id)).toBe(records.find((each) => each.id === id));
    }),
    { numRuns: 50 },
  );
});

test('a record that is replaced by one with another id is found by that one', () => {
  const records = withRecord(listOf(50), '7', { id: 'other' });
  expect([findRecord(records, '7'), findRecord(records, 'other')]).toEqual([undefined, { id: 'other' }]);
  expect(withRecord(records, '8', null)[8]).toBeNull();
});

test('replacing each record of a long list reads each id a few times, and not once for every other', () => {
  let reads = 0;
  const counted = (id) => Object.defineProperty({}, 'id', { get: () => (reads++, id) });
  const ids = listOf(500).map(({ id }) => id);
  ids.reduce((records, id) => withRecord(records, id, counted(id)), ids.map(counted));
  expect(reads).toBeLessThan(3 * ids.length);
});
