import type { Die } from '../../../shared/dice/die.ts';

const MOST_BARS = 20;

export interface Spread {
  sides: number;
  count: number;
  mean: number;
  /** A bar for each face, or for each run of faces on a big die. */
  bars: { from: number; to: number; seen: number; expected: number }[];
  /** How many standard errors the mean lies from a fair die's. */
  deviation: number;
}

/** How dice fell against how fair ones would, for each size of die, the most rolled first. */
export function spreadsOf(dice: readonly Pick<Die, 'sides' | 'face'>[]): Spread[] {
  const sizes = [...new Set(dice.map(({ sides }) => sides))].filter((sides) => sides > 1);
  const spreads = sizes.map((sides) => {
    const faces = dice.filter((die) => die.sides === sides).map(({ face }) => face);
    const count = faces.length;
    const mean = faces.reduce((sum, face) => sum + face, 0) / count;
    const width = sides > MOST_BARS ? Math.ceil(sides / 10) : 1;
    const bars = Array.from({ length: Math.ceil(sides / width) }, (_, index) => {
      const [from, to] = [index * width + 1, Math.min(sides, (index + 1) * width)];
      const seen = faces.filter((face) => face >= from && face <= to).length;
      return { from, to, seen, expected: (count * (to - from + 1)) / sides };
    });
    const deviation = (mean - (sides + 1) / 2) / Math.sqrt((sides ** 2 - 1) / 12 / count);
    return { sides, count, mean, bars, deviation };
  });
  return spreads.sort((a, b) => b.count - a.count);
}
