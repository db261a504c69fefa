import type { EntryView } from '../../../shared/engine/entry.ts';
import { isUndoing } from '../../../shared/engine/retelling.ts';
import { isAdvanceStep } from '../../../shared/features/journey/account.ts';
import { undoneIn } from '../../../shared/features/rolls/entries.ts';
import { readLog } from '../../net/log.ts';
import type { Table } from '../../table/table.svelte.ts';

const PAGE = 200;

/**
 * Which entries have been undone. A filter, or a stretch far back in the log, leaves out the entry that undid one,
 * so those are gathered apart: as they arrive, and from the server for as far back as `shown` needs.
 */
export function followUndoings(table: Table, shown: () => readonly EntryView[]): () => ReadonlySet<number> {
  let found = $state.raw<EntryView[]>([]);
  /** The server has been asked for every undoing after this position. */
  let askedAfter = Infinity;
  const undone = $derived(undoneIn(found));

  async function readBackTo(seq: number) {
    const until = askedAfter;
    askedAfter = seq;
    try {
      for (let after: number | null = seq; after !== null && after < until;) {
        const page = await readLog(table.connection, { after }, PAGE, { kinds: ['UNDO'] });
        found = [...found, ...page.entries];
        after = page.next;
      }
    } catch {
      // The rows keep their Undo button, which the server would refuse. The next change to them asks again.
      askedAfter = Infinity;
    }
  }

  $effect(() =>
    table.onEntry((entry) => {
      if (isUndoing(entry)) found = [...found, entry];
    }),
  );

  $effect(() => {
    // A roll can't be undone, but the advance that called for it can.
    const oldest = shown().find((entry) => entry.undoable || isAdvanceStep(entry));
    // The table's latest entries leave nothing out.
    if (oldest && shown() !== table.entries && oldest.seq < askedAfter) readBackTo(oldest.seq);
  });

  return () => undone;
}
