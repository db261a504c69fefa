import type Fraction from 'fraction.js';
import { refuse } from '../../basics/refusal.ts';
import { JOURNEY_LIMITS } from './limits.ts';
import { pacesOf, type PaceOnLeg } from './pace.ts';
import type { JourneyPlan, Leg, TravelRules } from './plan-schema.ts';
import { toLeagues } from './units.ts';

export interface MeasuredLeg {
  leg: Leg;
  leagues: Fraction;
  /** Leagues from the journey's start to this leg's, for drawing. */
  start: number;
  pace: PaceOnLeg;
}

/** A plan that has been checked and measured, with the rules it is travelled under. */
export interface Route {
  /** Its party is only those who still travel. */
  plan: JourneyPlan;
  rules: TravelRules;
  legs: MeasuredLeg[];
  leagues: number;
}

/** Those of the party for whom `travels` is false are left out, so they neither slow it nor suffer with it. */
export function measureRoute(
  plan: JourneyPlan,
  rules: TravelRules,
  travels: (characterId: string) => boolean = () => true,
): Route {
  if (plan.party.length === 0) refuse('BAD_USER_INPUT', 'The party is empty. Add at least one traveller.');
  if (plan.legs.length === 0) refuse('BAD_USER_INPUT', 'The journey has no legs. Add at least one.');
  if (plan.legs.length > JOURNEY_LIMITS.legs) {
    refuse('LIMIT_EXCEEDED', `A journey can have at most ${JOURNEY_LIMITS.legs} legs.`);
  }
  const party = plan.party.filter(({ characterId }) => travels(characterId));
  const pacesOn = pacesOf(party);
  let total = 0;
  const legs = plan.legs.map((leg, index) => {
    const leagues = toLeagues(
      leg.distance,
      leg.unit,
      `The distance of leg ${index + 1}`,
      `plan.legs.${index}.distance`,
    );
    if (leg.mode === 'SHIP' && !(leg.wind >= JOURNEY_LIMITS.leastWind))
      refuse('TOO_SMALL', `The wind on leg ${index + 1} must be at least ${JOURNEY_LIMITS.leastWind}.`);
    const start = total;
    total += leagues.valueOf();
    return { leg, leagues, start, pace: pacesOn(leg) };
  });
  return { plan: { ...plan, party }, rules, legs, leagues: total };
}
