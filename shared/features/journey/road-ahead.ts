import { refuse } from '../../basics/refusal.ts';
import { isGm } from '../../engine/viewer.ts';
import type { Viewpoint } from '../../engine/viewpoint.ts';
import { courseOf } from './course.ts';
import type { JourneyPlan } from './plan-schema.ts';
import { prospectOf, underWay } from './prospect.ts';
import type { Prospect } from './timeline.ts';

/** The road ahead as far as this viewer may know it: for a plan that a GM is trying, or else the journey under way. */
export function prospectFor({ game, state, viewer }: Viewpoint, plan: JourneyPlan | null): Prospect | null {
  if (plan && !isGm(viewer))
    refuse('FORBIDDEN', 'Only a GM can try a plan. The travel calculator is open to all.');
  if (plan) return prospectOf(game, state, courseOf(game, state, plan));
  const journey = underWay(state);
  return journey && (isGm(viewer) || !journey.roadHidden) ? prospectOf(game, state, journey) : null;
}
