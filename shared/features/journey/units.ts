import Fraction from 'fraction.js';
import { Refusal, type Reason } from '../../basics/refusal.ts';
import { JOURNEY_LIMITS } from './limits.ts';

export const DISTANCE_UNITS = ['LEAGUES', 'MILES', 'KILOMETRES'] as const;
export type DistanceUnit = (typeof DISTANCE_UNITS)[number];

export const DISTANCE_UNIT_NAMES: Record<DistanceUnit, string> = {
  LEAGUES: 'leagues',
  MILES: 'miles',
  KILOMETRES: 'km',
};

const MILLION = 1_000_000;

/** A league is three miles, and a mile 1.609344 km. */
const MILLIONTHS_PER_LEAGUE: Record<DistanceUnit, number> = {
  LEAGUES: MILLION,
  MILES: 3 * MILLION,
  KILOMETRES: 4_828_032,
};

/** The decimal that a person typed, to six places, rather than the double nearest to it. */
export const exactly = (decimal: number): Fraction => new Fraction(Math.round(decimal * MILLION), MILLION);

export const fromLeagues = (leagues: number, unit: DistanceUnit): number =>
  (leagues * MILLIONTHS_PER_LEAGUE[unit]) / MILLION;

/** Refuses a distance that is not above zero, or is absurdly long. `what` begins the refusal, which blames `field`. */
export function toLeagues(
  distance: number,
  unit: DistanceUnit,
  what = 'The distance',
  field?: string,
): Fraction {
  const refuse = (reason: Reason, problem: string): never => {
    throw new Refusal(reason, `${what} ${problem}.`, field ? { field, problem } : undefined);
  };
  const millionths = Math.round(distance * MILLION);
  if (!(millionths > 0)) refuse('TOO_SMALL', 'must be more than 0');
  if (millionths > JOURNEY_LIMITS.legLeagues * MILLIONTHS_PER_LEAGUE[unit])
    refuse('TOO_LARGE', `can be at most ${formatDistance(JOURNEY_LIMITS.legLeagues, unit)}`);
  return new Fraction(millionths, MILLIONTHS_PER_LEAGUE[unit]);
}

const amounts = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export function formatDistance(leagues: number, unit: DistanceUnit = 'LEAGUES'): string {
  const amount = amounts.format(fromLeagues(leagues, unit));
  const name = DISTANCE_UNIT_NAMES[unit];
  return `${amount} ${amount === '1' ? name.replace(/s$/, '') : name}`;
}
