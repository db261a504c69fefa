// Questions about log entries, as a viewer has them.
import type { EntryView } from '../../engine/entry.ts';
import type { CheckRollEntry, RollEntry } from './entry-schema.ts';

export const isCheck = (entry: EntryView): entry is CheckRollEntry => entry.__typename === 'CheckRoll';

export const isRoll = (entry: EntryView): entry is RollEntry =>
  entry.__typename === 'DiceRoll' || isCheck(entry);

/** The `seq` of each entry that one of these undoes. */
export const undoneIn = (entries: readonly EntryView[]): Set<number> =>
  new Set(entries.flatMap((entry) => (entry.__typename === 'TableChange' && entry.undoes) || []));
