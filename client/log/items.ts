import type { EntryView } from '../../shared/engine/entry.ts';
import { isUndoing } from '../../shared/engine/retelling.ts';
import { isAdvanceStep } from '../../shared/features/journey/account.ts';
import { isRoll, undoneIn } from '../../shared/features/rolls/entries.ts';

/** One thing in the log: an entry, or an advance of the clock with all that followed from it. */
export interface LogItem {
  key: number;
  /** Its latest entry among those listed, which gives it its place. */
  entry: EntryView;
  /** For an advance: its entries so far, oldest first. */
  thread?: EntryView[];
  undone: boolean;
  /** A later entry amends or reveals this roll. */
  revised: boolean;
}

/** The `seq` of the entry that began its thread. */
export const threadOf = ({ seq, threadSeq }: EntryView): number => threadSeq ?? seq;

/** What is known apart from the entries that are listed, which a filter or a page's edge may have left out. */
export interface Elsewhere {
  /** The `seq` of entries that have been undone. */
  undone?: ReadonlySet<number>;
  /** Entries of advances. They complete an advance that is listed, and add no item. */
  steps?: readonly EntryView[];
}

/** The entries of each advance among `entries`, oldest first. */
function advancesIn(entries: readonly EntryView[], steps: readonly EntryView[]): Map<number, EntryView[]> {
  const advances = new Map(
    entries.filter(isAdvanceStep).map((entry) => [threadOf(entry), [] as EntryView[]]),
  );
  const known = new Map([...steps, ...entries].map((entry) => [entry.seq, entry]));
  for (const entry of [...known.values()].sort((a, b) => a.seq - b.seq))
    if (entry.summary && !isUndoing(entry)) advances.get(threadOf(entry))?.push(entry);
  return advances;
}

const isSameItem = (a: LogItem, b: LogItem): boolean =>
  a.entry === b.entry &&
  a.undone === b.undone &&
  a.revised === b.revised &&
  a.thread?.length === b.thread?.length;

/** An item that is among those `shown` and unchanged stays the same object, so that it isn't drawn again. */
export function itemsOf(
  entries: readonly EntryView[],
  shown: readonly LogItem[] = [],
  elsewhere: Elsewhere = {},
): LogItem[] {
  const advances = advancesIn(entries, elsewhere.steps ?? []);
  const undone = undoneIn(entries);
  const isUndone = (seq: number) => undone.has(seq) || elsewhere.undone?.has(seq) === true;
  const latestOfRoll = new Map(entries.filter(isRoll).map(({ firstSeq, seq }) => [firstSeq, seq]));
  const items = new Map<number, LogItem>();
  for (const entry of entries) {
    if (!entry.summary) continue;
    const thread = isUndoing(entry) ? undefined : advances.get(threadOf(entry));
    const key = thread ? threadOf(entry) : entry.seq;
    const revised = isRoll(entry) && latestOfRoll.get(entry.firstSeq) !== entry.seq;
    items.delete(key);
    items.set(key, { key, entry, thread, undone: isUndone(key), revised });
  }
  for (const old of shown) {
    const item = items.get(old.key);
    if (item && isSameItem(item, old)) items.set(old.key, old);
  }
  return [...items.values()];
}
