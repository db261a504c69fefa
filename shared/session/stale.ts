import { refuse } from '../basics/refusal.ts';
import { isSame } from '../basics/changes.ts';
import type { SessionState } from '../engine/state.ts';
import { turnOf } from '../features/turns/turn-name.ts';
import { viewPart } from '../engine/view.ts';
import type { Viewer } from '../engine/viewer.ts';

/** Refuses a command whose fields from `moment.ts` name a moment that has passed. */
export function requireSameMoment(state: SessionState, viewer: Viewer, input: Record<string, unknown>): void {
  if (input.atMinute != null && input.atMinute !== state.clock.minute)
    refuse('STALE', 'The clock has just moved. Check the time, and try again if you still mean to.');
  if (input.atEvening != null && input.atEvening !== state.evening.number)
    refuse('STALE', 'That evening is already over.');
  // By the viewer's own view, so that guessing at a hidden NPC's turn tells them nothing.
  if (input.atTurn != null && !isSame(input.atTurn, turnOf(viewPart('turns', state, viewer))))
    refuse('STALE', 'That turn is already over.');
}
