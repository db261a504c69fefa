import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { refuse } from '../../shared/basics/refusal.ts';
import { refuseEnded } from '../service/claims.ts';
import type { Seated } from '../service/room.ts';
import type { Sessions } from '../service/sessions.ts';
import { readEvents } from '../store/entries.ts';
import type { Format } from './formats.ts';
import { lookAhead } from './look-ahead.ts';

const EVENTS_PER_READ = 100;

/** The file's text, up to where the log stood when it was asked for. Other tables get a turn after each piece. */
export async function* exportSession(
  sessions: Sessions,
  seated: Seated,
  format: Format,
): AsyncGenerator<string> {
  const { state, claim } = seated;
  const writer = await format.writer(seated, lookAhead(sessions.store, seated));
  yield writer.start;
  for (let after = 0; after < state.seq; after += EVENTS_PER_READ) {
    await yieldToOthers();
    // A seat that is removed, or whose role changes, gets no more.
    if ((await sessions.current(state.id)).seat(claim).viewer.role !== seated.viewer.role)
      refuse('FORBIDDEN', 'Your role has changed.');
    const take = Math.min(EVENTS_PER_READ, state.seq - after);
    const range = { after, before: after + take + 1, take };
    const events = await sessions.store.use((db) => readEvents(db, state.id, range));
    if (events.length < take) refuseEnded('DELETED');
    yield await writer.write(events);
  }
  yield writer.end ?? '';
}
