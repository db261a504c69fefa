// Lists of records with ids. One command can look up and replace each of hundreds, so neither may scan the list.

type Records<Item = unknown> = readonly (Item & { id: string })[];

/** A shorter list is quicker to scan than to index. */
const FEWEST_INDEXED = 32;

/** No list is changed in place, and one with a record replaced shares the index of the one before. */
const indexes = new WeakMap<object, Map<string, number>>();

function placeOf(records: Records, id: string): number {
  if (records.length < FEWEST_INDEXED) return records.findIndex((record) => record.id === id);
  const index = indexes.get(records) ?? new Map(records.map((record, place) => [record.id, place]));
  indexes.set(records, index);
  return index.get(id) ?? -1;
}

export const findRecord = <Item>(records: Records<Item>, id: string): Item | undefined =>
  records[placeOf(records, id)];

/** A copy with this in place of the record with the id, or at the end if none has it. Undefined removes it. */
export function withRecord(records: Records, id: string, record: unknown): readonly unknown[] {
  const place = placeOf(records, id);
  if (record === undefined) return records.filter((_, each) => each !== place);
  if (place < 0) return [...records, record];
  const copy: unknown[] = records.slice();
  copy[place] = record;
  const index = indexes.get(records);
  // An archive's change may put anything here.
  if (index && (record as { id?: unknown } | null)?.id === id) indexes.set(copy, index);
  return copy;
}
