import { randomUUID } from 'node:crypto';
import type { Sessions } from '../../server/service/sessions.ts';
import { readEvents, toRow } from '../../server/store/entries.ts';
import type { SessionEvent } from '../../shared/engine/event.ts';

const ROWS_PER_WRITE = 1000;

/** Lengthens a log to `length` entries with copies of its last one, which must have changed no state. */
export async function lengthenLog(sessions: Sessions, sessionId: string, length: number): Promise<void> {
  const { store } = sessions;
  const { state } = await sessions.current(sessionId);
  const range = { after: state.seq - 1, before: state.seq + 1, take: 1 };
  const [last] = (await store.use((db) => readEvents(db, sessionId, range))) as [SessionEvent];
  for (let done = state.seq; done < length; done += ROWS_PER_WRITE) {
    const data = Array.from({ length: Math.min(ROWS_PER_WRITE, length - done) }, (_, index) => {
      const seq = done + index + 1;
      const event = { ...last, seq, roll: last.roll && { ...last.roll, firstSeq: seq } };
      return toRow(state, event, { request: randomUUID(), inputHash: '' });
    });
    await store.appendAll(data);
  }
  // Where a server that had written them one by one would have left it.
  const snapshotSeq = Math.max(state.seq, length - (length % 100));
  await store.saveSnapshot({ ...state, seq: snapshotSeq });
  sessions.evictIdle(0);
}

/** From `first` to `last`, both included. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
