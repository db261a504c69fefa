// What the clock and the forecast do to the environment.
import { isSame } from '../../basics/changes.ts';
import type { RollDie } from '../../dice/die.ts';
import type { Draft } from '../../engine/draft.ts';
import type { SessionState } from '../../engine/state.ts';
import { DAY, isNight } from '../clock/time.ts';
import { changeEnvironment } from '../weather/change.ts';
import type { Environment } from '../weather/schema.ts';
import { ENVIRONMENT_CONDITIONS } from '../weather/vocabulary.ts';
import { forecastMade } from './facts.ts';
import { forecastOf } from './forecast-order.ts';
import type { TravelRules } from './plan-schema.ts';
import type { ForecastOrder } from './schema.ts';
import { forecastAt, weatherIn, withWeather, type Weather } from './weather.ts';

export const withDarkness = (environment: Environment, dark: boolean): Environment => ({
  ...environment,
  conditions: ENVIRONMENT_CONDITIONS.filter((each) =>
    each === 'DARK' ? dark : environment.conditions.includes(each),
  ),
});

const forecastNow = ({ forecast, clock, travelRules }: SessionState): Weather | undefined =>
  forecastAt(forecast, clock.minute, travelRules);

function bring(draft: Draft, environment: Environment): void {
  if (!isSame(environment, draft.state.environment)) changeEnvironment(draft, environment);
}

/** Brings in what the forecast holds for the present hour, if it reaches this far. */
export function followForecast(draft: Draft): void {
  bring(draft, withWeather(draft.state.environment, forecastNow(draft.state)));
}

export function makeForecast(draft: Draft, order: Omit<ForecastOrder, 'seed'>, die: RollDie): void {
  const { climate, season, days } = order;
  draft.set('forecast', forecastOf(draft.state, order, die));
  draft.set('forecastSource', { climate, season });
  draft.record(forecastMade, { source: { climate, season }, days });
  followForecast(draft);
}

export const isNightDark = (minute: number, rules: TravelRules): boolean =>
  rules.nightfall && isNight(minute, rules);

/** New travel rules may have moved dawn or dusk past the present hour, which the clock would never notice. */
export function followDaylight(draft: Draft, before: TravelRules): void {
  const { environment, forecast, clock, travelRules } = draft.state;
  const weather = forecastNow(draft.state);
  const turned = !isSame(weather, forecastAt(forecast, clock.minute, before));
  const changed = turned ? withWeather(environment, weather) : environment;
  const dark = isNightDark(clock.minute, travelRules);
  bring(draft, dark === isNightDark(clock.minute, before) ? changed : withDarkness(changed, dark));
}

/** At dawn and at dusk. True if a dawn brings other weather than the day before had. */
export function turnSky(draft: Draft): boolean {
  const { environment, forecast, clock, travelRules } = draft.state;
  const night = isNight(clock.minute, travelRules);
  const weather = forecastNow(draft.state);
  const changed = withWeather(environment, weather);
  bring(draft, travelRules.nightfall ? withDarkness(changed, night) : changed);
  const yesterday = forecastAt(forecast, clock.minute - DAY, travelRules) ?? weatherIn(environment);
  return !night && weather !== undefined && !isSame(weather, yesterday);
}
