// The exact distance covered on a leg. Each change of pace can add digits to it, hundreds over a long journey.
// fraction.js would then be slow to reduce it and could not turn it into a float, so these few steps reduce
// only against the small operand, which gives the same lowest terms.
import { divide, greatestCommonDivisor as gcd } from '../../dice/chance.ts';

/** In lowest terms, and not negative. A positive `Fraction` is one. */
export interface Ratio {
  n: bigint;
  d: bigint;
}

export const NOWHERE: Ratio = { n: 0n, d: 1n };

function combine(large: Ratio, small: Ratio, sign: bigint): Ratio {
  const shared = gcd(large.d, small.d);
  const n = large.n * (small.d / shared) + sign * small.n * (large.d / shared);
  const divisor = gcd(n, shared);
  return n === 0n ? NOWHERE : { n: n / divisor, d: (large.d / shared) * (small.d / divisor) };
}

export const plus = (large: Ratio, small: Ratio): Ratio => combine(large, small, 1n);
export const minus = (large: Ratio, small: Ratio): Ratio => combine(large, small, -1n);

export function times(large: Ratio, small: Ratio): Ratio {
  const [down, up] = [gcd(large.n, small.d), gcd(large.d, small.n)];
  return { n: (large.n / down) * (small.n / up), d: (large.d / up) * (small.d / down) };
}

export const reaches = (covered: Ratio, length: Ratio): boolean =>
  covered.n * length.d >= length.n * covered.d;

export function toFloat({ n, d }: Ratio): number {
  const [top, bottom] = [Number(n), Number(d)];
  return top + bottom < Infinity ? top / bottom : divide(n, d);
}

export function parseRatio(text: string): Ratio {
  const [n = '0', d = '1'] = text.split('/');
  return { n: BigInt(n), d: BigInt(d) };
}

export const makeRatio = ({ n, d }: Ratio): string => (d === 1n ? `${n}` : `${n}/${d}`);
