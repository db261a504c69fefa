// Values can pass their schemas and still make no sense together. An import shows them once, so that it is the
// import that fails and never a later view.
import { Refusal, refuse } from '../basics/refusal.ts';
import type { SessionEvent } from '../engine/event.ts';
import type { SessionState } from '../engine/state.ts';
import { EVERYONE, GM_VIEWER, SPECTATOR_VIEWER, viewerAt, type Viewer } from '../engine/viewer.ts';
import { looksAlikeToOthers, viewEntry, viewSession } from '../session.ts';

export const LAST_TABLE = 'The table that the archive ends with';

export function orUnshowable<Value>(what: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const why = error instanceof Refusal ? ` ${error.message}` : '';
    return refuse('BAD_USER_INPUT', `${what} can't be shown.${why}`);
  }
}

/** Each way that an entry can read, whoever it is for now: a roll may be revealed, and a seat may change its role. */
function readersOf(event: SessionEvent): Viewer[] {
  const key = event.roll?.rollerKey ?? GM_VIEWER.key;
  const gm = { ...GM_VIEWER, key };
  return looksAlikeToOthers(event) ? [gm] : [gm, { ...gm, role: 'PLAYER' }, SPECTATOR_VIEWER];
}

export const requireReadableEntry = (event: SessionEvent, state: SessionState): void =>
  orUnshowable('It', () => {
    const open = { ...event, audience: EVERYONE };
    for (const viewer of readersOf(open)) viewEntry(open, state, viewer, { patched: false, inFull: true });
  });

export const requireReadableTable = (state: SessionState): void =>
  orUnshowable(LAST_TABLE, () => {
    for (const viewer of [GM_VIEWER, SPECTATOR_VIEWER, ...state.seats.map(viewerAt)])
      viewSession(state, viewer);
  });
