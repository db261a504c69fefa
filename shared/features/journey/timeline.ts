import { refuse } from '../../basics/refusal.ts';
import { DAY, dayOf } from '../clock/time.ts';
import { JOURNEY_LIMITS } from './limits.ts';
import { nextStretch, type Position, type Stretch } from './march.ts';
import type { Route } from './route.ts';
import { forecastAt, nextWeatherChange, type Outlook, type Weather } from './weather.ts';

/** A party on a route at some moment, and the weather it can expect. */
export interface Prospect {
  route: Route;
  position: Position;
  now: number;
  outlook: Outlook;
}

/**
 * The rest of the journey if all goes to plan, as far as the weather lets it.
 * No stretch crosses a change of weather, and only a camp crosses midnight.
 */
export function* timeline({ route, position, now, outlook }: Prospect): Generator<[Stretch, Weather]> {
  const latest = now + JOURNEY_LIMITS.journeyDays * DAY;
  let { weather } = outlook;
  for (;;) {
    const change = nextWeatherChange(outlook.forecast, now, route.rules);
    if (weather.travelMultiplier === 0 && change === Infinity) return;
    const until = Math.min(change, Math.max(dayOf(now) * DAY, position.campUntil ?? 0));
    const stretch = nextStretch(route, position, now, until, weather.travelMultiplier);
    if (!stretch) return;
    if (stretch.to > latest) {
      refuse('LIMIT_EXCEEDED', `A journey can last at most ${JOURNEY_LIMITS.journeyDays} days. Shorten it.`);
    }
    yield [stretch, weather];
    ({ position, to: now } = stretch);
    if (now === change) weather = forecastAt(outlook.forecast, now, route.rules) ?? weather;
  }
}
