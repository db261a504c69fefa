import { Refusal } from '../../shared/basics/refusal.ts';
import type { SessionEvent } from '../../shared/engine/event.ts';
import type { Seat } from '../../shared/engine/seat.ts';
import type { SessionState } from '../../shared/engine/state.ts';
import { viewerAt, type Viewer } from '../../shared/engine/viewer.ts';
import { ENDINGS, type Ending } from '../live/protocol.ts';
import type { SeatClaim } from '../store/credentials.ts';

export const seatOf = (state: SessionState, seatId: string): Seat | undefined =>
  state.seats.find(({ id }) => id === seatId);

/** Null once the seat is removed or handed over. The log alone decides that, so every server agrees. */
export function viewerFor(state: SessionState, { seatId, epoch }: SeatClaim): Viewer | null {
  const seat = seatOf(state, seatId);
  return seat?.epoch === epoch ? viewerAt(seat) : null;
}

export const endingOf = (state: SessionState, { seatId }: SeatClaim): Ending =>
  seatOf(state, seatId) ? 'RESEATED' : 'REMOVED';

export const refusalFor = (ending: Ending): Refusal =>
  new Refusal(ending === 'DELETED' ? 'SESSION_DELETED' : 'SEAT_ENDED', ENDINGS[ending]);

export function refuseEnded(ending: Ending): never {
  throw refusalFor(ending);
}

export const requireViewer = (state: SessionState, claim: SeatClaim): Viewer =>
  viewerFor(state, claim) ?? refuseEnded(endingOf(state, claim));

/** The claim on the seat that this event added or handed over. */
export function claimMadeBy(sessionId: string, { changes, command }: SessionEvent): SeatClaim {
  for (const { path, after } of changes) {
    const [part, seatId, field] = path;
    if (part !== 'seats' || !seatId) continue;
    if (field === 'epoch') return { sessionId, seatId, epoch: after as number };
    if (!field) return { sessionId, seatId, epoch: (after as Seat).epoch };
  }
  throw new Error(`${command} gave nobody a seat`);
}
