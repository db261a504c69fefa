import type Fraction from 'fraction.js';
import { refuse } from '../refusal.ts';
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
  plan: JourneyPlan;
  rules: TravelRules;
  legs: MeasuredLeg[];
  leagues: number;
}

export function measureRoute(plan: JourneyPlan, rules: TravelRules): Route {
  if (plan.party.length === 0) refuse('BAD_USER_INPUT', 'The party is empty. Add at least one traveller.');
  if (plan.legs.length === 0) refuse('BAD_USER_INPUT', 'The journey has no legs. Add at least one.');
  if (plan.legs.length > JOURNEY_LIMITS.legs) {
    refuse('LIMIT_EXCEEDED', `A journey can have at most ${JOURNEY_LIMITS.legs} legs.`);
  }
  const pacesOn = pacesOf(plan.party);
  let total = 0;
  const legs = plan.legs.map((leg, index) => {
    const leagues = toLeagues(leg.distance, leg.unit, `The distance of leg ${index + 1}`);
    const start = total;
    total += leagues.valueOf();
    return { leg, leagues, start, pace: pacesOn(leg) };
  });
  return { plan, rules, legs, leagues: total };
}
