import type { Leg } from '../../../shared/features/journey/plan-schema.ts';
import { isAfloat, type Terrain } from '../../../shared/features/journey/tables.ts';
import { fromLeagues } from '../../../shared/features/journey/units.ts';
import type { Weather } from '../../../shared/features/journey/weather.ts';

/** Where a day's travel ended, or will. */
export interface Stop {
  day: number;
  at: number;
  camped: boolean;
  weather: Weather | null;
}

/** Where each leg starts and ends, in leagues. Unlike a route, a drawing may have a leg of no length. */
export function layOut(legs: Leg[]): { legs: { leg: Leg; start: number; end: number }[]; leagues: number } {
  let leagues = 0;
  const placed = legs.map((leg) => ({
    leg,
    start: leagues,
    end: (leagues += leg.distance / fromLeagues(1, leg.unit)),
  }));
  return { legs: placed, leagues };
}

export type Landscape = Terrain | 'WATER';

export const landscapeOf = (leg: Leg): Landscape => (isAfloat(leg.mode) ? 'WATER' : leg.terrain);

export const SKYLINE_HEIGHT = 48;

/** One repeating tile of a skyline: a far and a near outline that stand on y = 48. */
interface Scenery {
  width: number;
  colour: string;
  far: string;
  near: string;
  snow?: string;
}

const fir = (x: number, height: number): string =>
  `M${x - 1} 48v-4h-7l5-${height / 3}h-3l6-${(2 * height) / 3}l6 ${(2 * height) / 3}h-3l5 ${height / 3}h-7v4z`;
const oak = (x: number, radius: number): string => `M${x - 1} 48v-7a${radius} ${radius} 0 1 1 2 0v7z`;
const reeds = (x: number): string => `M${x} 48l-4-13 5 8 1-14 2 14 5-9-4 14z`;

export const SCENERY: Record<Landscape, Scenery> = {
  PLAINS: {
    width: 96,
    colour: '#9db65a',
    far: 'M0 48v-6q24-5 48 0t48 0v6z',
    near: 'M18 48l-2-6 3 3 1-5 1 5 3-3-2 6zM68 48l-2-5 3 2 1-4 1 4 3-2-2 5z',
  },
  DESERT: {
    width: 120,
    colour: '#e0b062',
    far: 'M0 48V38q22-2 40-16q16 12 44 14q18-8 36 2v10z',
    near: 'M0 48v-3q16 0 30-6q18 7 40 6q14-2 24-12q10 11 26 12v3z',
  },
  HILLS: {
    width: 104,
    colour: '#79a458',
    far: 'M0 48V34c14 0 18-16 34-16s20 14 32 14s12-8 20-8s10 10 18 10v14z',
    near: 'M0 48v-4c8 0 10-8 20-8s14 7 24 7s16-13 30-13s18 14 30 14v4z',
  },
  MOUNTAINS: {
    width: 112,
    colour: '#87899a',
    far: 'M0 48V30l14-18 12 14 30 4 14-20 16 16 12-10 14 14v18z',
    near: 'M0 48v-4l16-16 8 6L42 2l22 36 8-6 14-14 26 26v4z',
    snow: 'M42 2l8 13-5-2-3 5-3-5-4 2z',
  },
  WETLANDS: {
    width: 64,
    colour: '#5f9683',
    far: `M0 48v-4h64v4z${reeds(26)}${reeds(56)}`,
    near: reeds(10) + reeds(40),
  },
  LIGHT_WOODS: {
    width: 72,
    colour: '#62a05a',
    far: `M0 48v-4h72v4z${oak(34, 7)}${oak(64, 6)}`,
    near: oak(14, 10) + oak(50, 8),
  },
  DENSE_WOODS: {
    width: 48,
    colour: '#37724f',
    far: `M0 48h48v-6H0z${fir(0, 36)}${fir(16, 39)}${fir(32, 33)}${fir(48, 36)}`,
    near: fir(8, 27) + fir(24, 30) + fir(40, 24),
  },
  WATER: {
    width: 32,
    colour: '#4a93c4',
    far: 'M0 48v-7q8 4 16-2q8 6 16 2v7z',
    near: 'M0 48v-6q8 7 16 2q8 5 16-2v6z',
  },
};

/** Round distances for a scale, about `count` of them, from 0 to at most `length`. */
export function scaleMarks(length: number, count: number): number[] {
  const decade = 10 ** Math.floor(Math.log10(length / count));
  const step = decade * ([1, 2, 5].find((times) => times * decade * count >= length) ?? 10);
  return Array.from({ length: Math.floor(length / step) + 1 }, (_, index) =>
    Number((index * step).toPrecision(6)),
  );
}

/** Drops the items that would be drawn within `gap` pixels of the one before. */
export function spacedOut<Item extends { x: number }>(items: Item[], gap: number): Item[] {
  let last = -Infinity;
  return items.filter(({ x }) => {
    if (x - last < gap) return false;
    last = x;
    return true;
  });
}
