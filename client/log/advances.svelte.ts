import type { EntryView } from '../../shared/engine/entry.ts';
import { isAdvanceStep, isWholeAdvance } from '../../shared/features/journey/account.ts';
import { readThread } from '../net/log.ts';
import type { Table } from '../table/table.svelte.ts';
import { threadOf } from './items.ts';

/**
 * The entries of the advances in `shown` that waited for rolls. A filter, or the edge of a stretch of the log, leaves
 * some of them out, and an account of the rest would be false. So they are fetched, and then gathered as they arrive.
 */
export function followAdvances(table: Table, shown: () => readonly EntryView[]): () => readonly EntryView[] {
  let found = $state.raw<EntryView[]>([]);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  const asked = new Set<number>();

  async function fetchThread(seq: number) {
    asked.add(seq);
    try {
      const thread = await readThread(table.connection, seq);
      found = [...found, ...thread];
    } catch {
      // The next change to the rows asks again.
      asked.delete(seq);
    }
  }

  $effect(() =>
    table.onEntry((entry) => {
      if (asked.has(threadOf(entry))) found = [...found, entry];
    }),
  );

  $effect(() => {
    const entries = shown();
    // The table's latest entries leave nothing out of an advance that began among them.
    const wholeFrom = entries === table.entries ? (entries[0]?.seq ?? 0) : Infinity;
    for (const entry of entries) {
      const seq = threadOf(entry);
      if (seq < wholeFrom && !asked.has(seq) && isAdvanceStep(entry) && !isWholeAdvance(entry))
        fetchThread(seq);
    }
  });

  return () => found;
}
