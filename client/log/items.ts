import type { EntryView } from '../../shared/engine/entry.ts';
import { isUndoing } from '../../shared/engine/retelling.ts';
import { isAdvanceStep } from '../../shared/features/journey/account.ts';
import { isRoll, undoneIn } from '../../shared/features/rolls/entries.ts';

/** One thing in the log: an entry, or an advance of the clock with all that followed from it. */
export interface LogItem {
  key: number;
  /** Its latest entry, which gives it its place. */
  entry: EntryView;
  /** For an advance: its entries so far, oldest first. */
  thread?: EntryView[];
  undone: boolean;
  /** A later entry amends or reveals this roll. */
  revised: boolean;
}

const isSameItem = (a: LogItem, b: LogItem): boolean =>
  a.entry === b.entry &&
  a.undone === b.undone &&
  a.revised === b.revised &&
  a.thread?.length === b.thread?.length;

/**
 * An item that is among those `shown` and unchanged stays the same object, so that it isn't drawn again.
 * `undoneElsewhere` holds the `seq` of those whose undoing is not among `entries`.
 */
export function itemsOf(
  entries: readonly EntryView[],
  shown: readonly LogItem[] = [],
  undoneElsewhere?: ReadonlySet<number>,
): LogItem[] {
  const advances = new Set(entries.filter(isAdvanceStep).map(({ seq, threadSeq }) => threadSeq ?? seq));
  const undone = undoneIn(entries);
  const isUndone = (seq: number) => undone.has(seq) || undoneElsewhere?.has(seq) === true;
  const latestOfRoll = new Map(entries.filter(isRoll).map(({ firstSeq, seq }) => [firstSeq, seq]));
  const items = new Map<number, LogItem>();
  for (const entry of entries) {
    if (!entry.summary) continue;
    const threadSeq = entry.threadSeq ?? entry.seq;
    const folded = advances.has(threadSeq) && !isUndoing(entry);
    const key = folded ? threadSeq : entry.seq;
    const thread = folded ? [...(items.get(key)?.thread ?? []), entry] : undefined;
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
