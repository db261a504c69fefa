import { dayOf } from '../clock/time.ts';
import { endsSprintHour, forcedHour, hasArrived, leaguesCovered, type Stretch } from './march.ts';
import type { Itinerary, ItineraryDay, LegSpeed } from './outcome-schema.ts';
import type { Route } from './route.ts';
import { speedFactors } from './speed.ts';
import type { TravelMode } from './tables.ts';
import { timeline, type Prospect } from './timeline.ts';

function addMarch({ marches }: ItineraryDay, stretch: Stretch, mode: TravelMode, leagues: number): void {
  const { from, to, leg, slowed } = stretch;
  const forced = stretch.straining.length > 0;
  const last = marches.at(-1);
  if (last?.to === from && last.leg === leg && last.mode === mode && last.forced === forced) {
    last.to = to;
    last.leagues += leagues;
  } else marches.push({ from, to, leg, mode, leagues, slowed, forced });
}

/** The rest of a journey, day by day. */
export function planItinerary(prospect: Prospect): Itinerary {
  const { route } = prospect;
  const start = leaguesCovered(route, prospect.position);
  const days: ItineraryDay[] = [];
  const plan: Itinerary = {
    days,
    arrival: null,
    leagues: route.leagues - start,
    movingMinutes: 0,
    camps: 0,
    forcedHours: 0,
    sprintHours: 0,
  };
  let reached = start;
  for (const [stretch, weather] of timeline(prospect)) {
    if (!stretch.pace) continue;
    const day = dayOf(stretch.from);
    let today = days.at(-1);
    if (today?.day !== day) {
      today = { day, leagues: 0, reached, marches: [], camp: null, forcedHours: 0, weather };
      days.push(today);
    }
    today.reached = leaguesCovered(route, stretch.position);
    const leagues = today.reached - reached;
    reached = today.reached;
    today.leagues += leagues;
    addMarch(today, stretch, stretch.pace.going.mode, leagues);
    if (forcedHour(stretch)) {
      today.forcedHours++;
      plan.forcedHours++;
    }
    if (stretch.pace.gaits.some((gait) => endsSprintHour(stretch, gait))) plan.sprintHours++;
    if (stretch.position.campUntil !== null) {
      today.camp = { from: stretch.to, until: stretch.position.campUntil, at: reached };
      plan.camps++;
    }
    plan.movingMinutes += stretch.to - stretch.from;
    if (hasArrived(route, stretch.position)) plan.arrival = stretch.to;
  }
  return plan;
}

/** Each leg's speed for a fresh party. */
export function legSpeeds({ legs }: Route, weatherMultiplier = 1): LegSpeed[] {
  return legs.map(({ leagues, pace }) => {
    const { going, speed, slowestId } = pace([], weatherMultiplier);
    return {
      leagues: leagues.valueOf(),
      leaguesPerHour: speed.valueOf(),
      factors: speedFactors(going, weatherMultiplier),
      slowestId,
    };
  });
}
