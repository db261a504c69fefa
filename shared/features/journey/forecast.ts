import type { RollDie } from '../../dice/die.ts';
import type { Temperature } from '../weather/vocabulary.ts';
import type { ForecastDay, SkyCondition } from './weather.ts';

export const CLIMATES = ['TEMPERATE', 'COASTAL', 'DESERT', 'TROPICAL', 'HIGHLAND', 'ARCTIC'] as const;
export type Climate = (typeof CLIMATES)[number];

export const SEASONS = ['SPRING', 'SUMMER', 'AUTUMN', 'WINTER'] as const;
export type Season = (typeof SEASONS)[number];

type BySeason = Record<Season, number>;
const bySeason = (SPRING: number, SUMMER: number, AUTUMN: number, WINTER: number): BySeason => ({
  SPRING,
  SUMMER,
  AUTUMN,
  WINTER,
});

interface ClimateRow {
  /** The usual afternoon, in °C, and how much colder the night is. */
  degrees: BySeason;
  nightDrop: number;
  /** Percentages of days. Fog forms only on still ones. */
  rain: BySeason;
  wind: number;
  fog: number;
}

export const CLIMATE_TABLE: Record<Climate, ClimateRow> = {
  TEMPERATE: {
    degrees: bySeason(15, 27, 14, 3),
    nightDrop: 8,
    rain: bySeason(35, 20, 40, 35),
    wind: 20,
    fog: 15,
  },
  COASTAL: {
    degrees: bySeason(14, 23, 16, 8),
    nightDrop: 5,
    rain: bySeason(40, 25, 50, 55),
    wind: 45,
    fog: 35,
  },
  DESERT: { degrees: bySeason(34, 42, 33, 21), nightDrop: 18, rain: bySeason(3, 1, 3, 6), wind: 30, fog: 1 },
  TROPICAL: {
    degrees: bySeason(33, 35, 32, 29),
    nightDrop: 7,
    rain: bySeason(45, 70, 55, 20),
    wind: 15,
    fog: 20,
  },
  HIGHLAND: {
    degrees: bySeason(7, 17, 6, -7),
    nightDrop: 10,
    rain: bySeason(40, 30, 35, 45),
    wind: 50,
    fog: 30,
  },
  ARCTIC: {
    degrees: bySeason(-7, 8, -4, -20),
    nightDrop: 6,
    rain: bySeason(20, 25, 30, 25),
    wind: 45,
    fog: 20,
  },
};

const WIDEST_SWING = 3;
const DEGREES_PER_SWING = 3;
const RAIN_COOLS_BY = 3;
/** The percentage of days on which rain or wind simply carries over from the day before. */
const PERSISTENCE = 45;

function temperatureOf(degrees: number): Temperature {
  if (degrees >= 40) return 'EXTREME_HEAT';
  if (degrees >= 32) return 'HARSH_HEAT';
  if (degrees > 0) return 'MILD';
  return degrees > -15 ? 'HARSH_COLD' : 'EXTREME_COLD';
}

export interface ForecastRequest {
  climate: Climate;
  season: Season;
  firstDay: number;
  days: number;
}

/**
 * Each day follows from the last: warmth drifts a step at a time and is drawn back to the season's usual,
 * and rain and wind come in spells. It never slows travel; that is the GM's to set.
 */
export function generateForecast(
  { climate, season, firstDay, days }: ForecastRequest,
  rollDie: RollDie,
): ForecastDay[] {
  const row = CLIMATE_TABLE[climate];
  const happens = (percent: number): boolean => rollDie(100) <= percent;
  const follows = (yesterday: boolean, percent: number): boolean =>
    happens(PERSISTENCE) ? yesterday : happens(percent);
  const drift = (swing: number): number =>
    happens(40) ? swing : swing + (happens(50 - (50 * swing) / WIDEST_SWING) ? 1 : -1);

  let swing = 0;
  let raining = happens(row.rain[season]);
  let windy = happens(row.wind);
  return Array.from({ length: days }, (_, index) => {
    swing = drift(swing);
    raining = follows(raining, row.rain[season]);
    windy = follows(windy, row.wind);
    const conditions: SkyCondition[] = [];
    if (raining) conditions.push('RAINING');
    if (windy) conditions.push('WINDY');
    else if (happens(row.fog)) conditions.push('FOGGY');
    const degrees = row.degrees[season] + swing * DEGREES_PER_SWING - (raining ? RAIN_COOLS_BY : 0);
    return {
      day: firstDay + index,
      conditions,
      temperature: temperatureOf(degrees),
      nightTemperature: temperatureOf(degrees - row.nightDrop),
      travelMultiplier: 1,
    };
  });
}
