import { gameOf } from '../../registry.ts';
import { refuse } from '../../basics/refusal.ts';
import type { SessionState } from '../../engine/state.ts';
import { viewPart } from '../../engine/view.ts';
import { isGm, type Viewer } from '../../engine/viewer.ts';
import { courseOf } from './course.ts';
import type { JourneyPlan } from './plan-schema.ts';
import { prospectOf, underWay } from './prospect.ts';
import type { Prospect } from './timeline.ts';

/** The road ahead as far as this viewer may know it: for a plan that a GM is trying, or else the journey under way. */
export function prospectFor(state: SessionState, viewer: Viewer, plan: JourneyPlan | null): Prospect | null {
  if (plan && !isGm(viewer))
    refuse('FORBIDDEN', 'Only a GM can try a plan. The travel calculator is open to all.');
  const game = gameOf(state);
  if (plan) return prospectOf(game, state, courseOf(game, state, plan));
  const known = {
    ...state,
    characters: viewPart('characters', state, viewer),
    journey: viewPart('journey', state, viewer),
    forecast: viewPart('forecast', state, viewer),
  };
  const journey = underWay(known);
  return journey && (isGm(viewer) || !journey.roadHidden) ? prospectOf(game, known, journey) : null;
}
