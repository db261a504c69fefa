import { SETTING_OUT } from '../../shared/journey/defaults.ts';
import { legSpeeds, planItinerary } from '../../shared/journey/itinerary.ts';
import { toPosition } from '../../shared/journey/march.ts';
import type { Itinerary, LegSpeed } from '../../shared/journey/outcome-schema.ts';
import type { JourneyPlan, Progress, TravelRules } from '../../shared/journey/plan-schema.ts';
import { measureRoute } from '../../shared/journey/route.ts';
import { dayOf } from '../../shared/journey/time.ts';
import type { Prospect } from '../../shared/journey/timeline.ts';
import { forecastFor, weatherIn, type Outlook } from '../../shared/journey/weather.ts';
import { answer, type Answer } from '../../shared/refusal.ts';
import type { SessionView } from '../../shared/session/view/schema.ts';
import type { Stop } from './scenery.ts';

interface Surroundings {
  rules: TravelRules;
  now: number;
  outlook: Outlook;
}

export interface Study extends Prospect {
  itinerary: Itinerary;
  speeds: LegSpeed[];
}

export const surroundingsOf = ({ travelRules, clock, environment, forecast }: SessionView): Surroundings => ({
  rules: travelRules,
  now: clock.minute,
  outlook: { weather: weatherIn(environment), forecast },
});

/** All that is shown of a plan, or what is wrong with it. */
export function study(
  plan: JourneyPlan,
  { rules, now, outlook }: Surroundings,
  progress: Progress = SETTING_OUT,
): Answer<Study> {
  return answer(() => {
    const prospect = { route: measureRoute(plan, rules), position: toPosition(progress), now, outlook };
    return {
      ...prospect,
      itinerary: planItinerary(prospect),
      speeds: legSpeeds(prospect.route, outlook.weather.travelMultiplier),
    };
  });
}

/** Today has the present weather. Later days have only what the viewer's forecast holds. */
export const plannedWaypoints = ({ itinerary, now, outlook }: Study): Stop[] =>
  itinerary.days.map(({ day, reached, camp }) => ({
    day,
    at: reached,
    camped: camp !== null,
    weather: day === dayOf(now) ? outlook.weather : (forecastFor(outlook.forecast, day) ?? null),
  }));
