// A plan as it stands in the planner, before it is sent.
import { PLAN_DEFAULTS, TRAVELLER_DEFAULTS } from '../../../shared/features/journey/defaults.ts';
import type { JourneyPlan, Traveller } from '../../../shared/features/journey/plan-schema.ts';

/** Its name is empty until the GM types one. */
export interface Sketch extends JourneyPlan {
  /** The player characters whom the GM took out of the party. */
  leftOut: string[];
}

export const sketchOf = (plan: JourneyPlan): Sketch => ({
  ...structuredClone(plan),
  name: plan.name === PLAN_DEFAULTS.name ? '' : plan.name,
  leftOut: [],
});

export const planOf = ({ leftOut: _leftOut, name, ...plan }: Sketch): JourneyPlan => ({
  ...plan,
  name: name.trim() || PLAN_DEFAULTS.name,
});

/** A party that has yet to set out: everyone in `playerIds` who wasn't left out, and nobody who cannot travel. */
export function freshParty(
  { party, leftOut }: Pick<Sketch, 'party' | 'leftOut'>,
  playerIds: readonly string[],
  travels: (characterId: string) => boolean,
): Traveller[] {
  const joining = playerIds
    .filter((id) => !leftOut.includes(id) && !party.some(({ characterId }) => characterId === id))
    .map((characterId) => ({ characterId, ...TRAVELLER_DEFAULTS }));
  return [...party, ...joining].filter(({ characterId }) => travels(characterId));
}
