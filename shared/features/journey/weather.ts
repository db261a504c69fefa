import { sentenceCase } from '../../basics/text.ts';
import { dayOf, HOUR, nextDawnOrDusk, startOfDay, type Daylight } from '../clock/time.ts';
import { describeEnvironment } from '../weather/reach.ts';
import type { Environment } from '../weather/schema.ts';
import type { Temperature } from '../weather/vocabulary.ts';

/** The environment conditions that weather brings. Darkness comes from the clock instead. */
export const SKY_CONDITIONS = ['RAINING', 'FOGGY', 'WINDY'] as const;
export type SkyCondition = (typeof SKY_CONDITIONS)[number];

export interface Weather {
  conditions: SkyCondition[];
  temperature: Temperature;
  travelMultiplier: number;
}

/** Holds from this day's dawn to the next one's; `nightTemperature` takes over at dusk. */
export interface ForecastDay extends Weather {
  day: number;
  nightTemperature: Temperature;
}

/** The weather now and to come. Past the forecast's end, the last weather stays. */
export interface Outlook {
  weather: Weather;
  /** Consecutive days. */
  forecast: readonly ForecastDay[];
}

export const SPELL_WEATHERS = [
  ...SKY_CONDITIONS,
  'EXTREME_COLD',
  'HARSH_COLD',
  'HARSH_HEAT',
  'EXTREME_HEAT',
] as const;

export interface Spell {
  weather: (typeof SPELL_WEATHERS)[number];
  minutes: number;
}

/** The spells so far, with these minutes in this environment added. */
export function withSpell(spells: readonly Spell[], environment: Environment, added: number): Spell[] {
  const holding: readonly string[] = [...environment.conditions, environment.temperature];
  return SPELL_WEATHERS.flatMap((weather) => {
    const earlier = spells.find((each) => each.weather === weather)?.minutes ?? 0;
    const minutes = earlier + (holding.includes(weather) ? added : 0);
    return minutes > 0 ? { weather, minutes } : [];
  });
}

export const FAIR_WEATHER: Weather = { conditions: [], temperature: 'MILD', travelMultiplier: 1 };

export function forecastFor(forecast: readonly ForecastDay[], day: number): ForecastDay | undefined {
  return forecast[day - (forecast[0]?.day ?? 0)];
}

/** The day whose forecast covers `minute`: the hours before dawn belong to the day before. */
export const forecastDayAt = (minute: number, { dawnHour }: Daylight): number =>
  dayOf(minute - dawnHour * HOUR);

export function forecastAt(
  forecast: readonly ForecastDay[],
  minute: number,
  daylight: Daylight,
): Weather | undefined {
  const entry = forecastFor(forecast, forecastDayAt(minute, daylight));
  if (!entry) return undefined;
  const night = minute >= startOfDay(entry.day) + daylight.duskHour * HOUR;
  const { conditions, travelMultiplier } = entry;
  return { conditions, travelMultiplier, temperature: night ? entry.nightTemperature : entry.temperature };
}

/** When the forecast may next change the weather; Infinity once it has run out. */
export function nextWeatherChange(forecast: readonly ForecastDay[], now: number, daylight: Daylight): number {
  const next = nextDawnOrDusk(now, daylight);
  return forecastDayAt(next, daylight) <= (forecast.at(-1)?.day ?? -1) ? next : Infinity;
}

export const weatherIn = ({ conditions, temperature, travelMultiplier }: Environment): Weather => ({
  conditions: SKY_CONDITIONS.filter((condition) => conditions.includes(condition)),
  temperature,
  travelMultiplier,
});

export function withWeather(environment: Environment, weather: Weather | undefined): Environment {
  if (!weather) return environment;
  const light = environment.conditions.filter((each) => !SKY_CONDITIONS.some((sky) => sky === each));
  return { ...environment, ...weather, conditions: [...weather.conditions, ...light] };
}

/** A list of conditions with some switched on and some off, in the order of `all`. */
export const switched = <Condition>(
  all: readonly Condition[],
  holding: readonly Condition[],
  { add = [], remove = [] }: { add?: readonly Condition[]; remove?: readonly Condition[] },
): Condition[] =>
  all.filter((each) => add.includes(each) || (holding.includes(each) && !remove.includes(each)));

export const describeWeather = (weather: Weather): string =>
  describeEnvironment({ ...weather, sheltered: false });

export function describeForecastDay(day: ForecastDay): string {
  const night =
    day.nightTemperature === day.temperature
      ? ''
      : `; ${sentenceCase(day.nightTemperature).toLowerCase()} by night`;
  return `${describeWeather(day)}${night}`;
}
