import { answer, type Answer } from '../../../shared/basics/refusal.ts';
import { dayOf } from '../../../shared/features/clock/time.ts';
import { legSpeeds, planItinerary } from '../../../shared/features/journey/itinerary.ts';
import type { Itinerary, LegSpeed } from '../../../shared/features/journey/outcome-schema.ts';
import type { Prospect } from '../../../shared/features/journey/timeline.ts';
import { forecastFor } from '../../../shared/features/journey/weather.ts';
import type { Stop } from './scenery.ts';

export interface Study extends Prospect {
  itinerary: Itinerary;
  speeds: LegSpeed[];
}

/** All that is shown of the road ahead, or what is wrong with its plan. */
export function study(lookAhead: () => Prospect): Answer<Study> {
  return answer(() => {
    const prospect = lookAhead();
    return {
      ...prospect,
      itinerary: planItinerary(prospect),
      speeds: legSpeeds(prospect.route, prospect.outlook.weather.travelMultiplier),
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
