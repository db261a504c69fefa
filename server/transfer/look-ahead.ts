// What a file that is written in order must know of later entries. It sees no further than the download does.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { exportedEntry } from '../../shared/archive/log-file.ts';
import type { SessionEvent } from '../../shared/engine/event.ts';
import { undoneIn } from '../../shared/features/rolls/entries.ts';
import type { Seated } from '../service/room.ts';
import { readEvents } from '../store/entries.ts';
import type { Store } from '../store/store.ts';

const ENTRIES_PER_SEARCH = 2000;

export interface LookAhead {
  /** The `seq` of each entry that the viewer has seen undone. */
  undone(): Promise<Set<number>>;
  /** The thread that began at `seq`, oldest first. */
  thread(seq: number): Promise<SessionEvent[]>;
}

export const lookAhead = (store: Store, { room, state, viewer }: Seated): LookAhead => ({
  async undone() {
    const undone = new Set<number>();
    for (let after = 0; after < state.seq; after += ENTRIES_PER_SEARCH) {
      await yieldToOthers();
      const take = Math.min(ENTRIES_PER_SEARCH, state.seq - after);
      const range = { after, before: after + take + 1, take, filter: { kind: 'UNDO' } };
      const events = await store.use((db) => readEvents(db, state.id, range));
      const undoings = events.flatMap((event) => exportedEntry(event, state, viewer) ?? []);
      for (const seq of undoneIn(undoings)) undone.add(seq);
    }
    return undone;
  },
  thread: async (seq) => (await room.thread(seq)).filter((event) => event.seq <= state.seq),
});
