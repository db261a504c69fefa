import type Fraction from 'fraction.js';
import type { SpeedFactor, Travel } from './outcome-schema.ts';
import {
  BURDEN_TABLE,
  isAfloat,
  isDriven,
  MODE_TABLE,
  OFF_ROAD,
  PATH_NAMES,
  TERRAIN_TABLE,
  type Burden,
  type Path,
  type Terrain,
  type TravelMode,
} from './tables.ts';
import { exactly, toLeagues } from './units.ts';

/** How someone travels, and over what. */
export interface Going {
  mode: TravelMode;
  terrain: Terrain;
  path: Path;
  burden: Burden;
  /** Multiplies a ship's speed. */
  wind?: number;
}

const offRoad = (mode: TravelMode, path: Path): number => (isDriven(mode) ? OFF_ROAD[path] : 1);

/** Leagues an hour by the tables alone, before wind and weather. */
export function tableSpeed({ mode, terrain, path, burden }: Going): number {
  const base = MODE_TABLE[mode].leaguesPerHour;
  if (isAfloat(mode)) return base;
  return base * TERRAIN_TABLE[terrain].factor[path] * offRoad(mode, path) * BURDEN_TABLE[burden].factor;
}

const windOf = ({ mode, wind = 1 }: Going): number => (mode === 'SHIP' ? wind : 1);

/** Leagues an hour, unrounded. */
export function speedOf(going: Going, weatherMultiplier = 1): Fraction {
  return [windOf(going), weatherMultiplier].reduce(
    (speed, factor) => (factor === 1 ? speed : speed.mul(exactly(factor))),
    exactly(tableSpeed(going)),
  );
}

/** What `speedOf` multiplies together, in words. */
export function speedFactors(going: Going, weatherMultiplier = 1): SpeedFactor[] {
  const { mode, terrain, path, burden } = going;
  const { name, leaguesPerHour } = MODE_TABLE[mode];
  const factors = [{ source: isDriven(mode) ? `${name} (house rule)` : name, value: leaguesPerHour }];
  if (!isAfloat(mode)) {
    const ground = TERRAIN_TABLE[terrain];
    factors.push({ source: `${ground.name}, ${PATH_NAMES[path].toLowerCase()}`, value: ground.factor[path] });
    if (offRoad(mode, path) !== 1) factors.push({ source: 'Off the road', value: offRoad(mode, path) });
    const load = BURDEN_TABLE[burden];
    if (burden !== 'NONE') factors.push({ source: load.name, value: load.factor });
  }
  if (windOf(going) !== 1) factors.push({ source: 'Wind', value: windOf(going) });
  if (weatherMultiplier !== 1) factors.push({ source: 'Weather', value: weatherMultiplier });
  return factors;
}

export function travel(leagues: number, going: Going): Travel {
  toLeagues(leagues, 'LEAGUES', 'The distance', 'leagues');
  const leaguesPerHour = speedOf(going).valueOf();
  return { leaguesPerHour, hours: leagues / leaguesPerHour, factors: speedFactors(going) };
}
