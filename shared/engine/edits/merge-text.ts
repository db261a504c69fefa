// Three-way merging of text. Where two people changed the same words, both versions stay.
import { diff3Merge } from 'node-diff3';

export const OTHER_VERSION = '[Another version, written at the same time:]';

/**
 * Comparing a stretch of text costs the square of its pieces, and one merge may spend this much on all its stretches.
 * A stretch that it can't afford counts as one collision.
 */
const ALLOWANCE = 600 ** 2;

type Pieces = string[];
type Settle = (from: string, first: string, second: string) => string | null;
type Allowance = { left: number };

const linesOf = (text: string): Pieces => text.match(/[^\n]*\n/g) ?? [];
const wordsOf = (text: string): Pieces => text.match(/[\p{L}\p{M}\p{N}]+|[^]/gu) ?? [];

function sharedStart([some = [], ...others]: Pieces[]): number {
  const differs = some.findIndex((piece, place) => others.some((other) => other[place] !== piece));
  return differs < 0 ? some.length : differs;
}

/** Merges the pieces of the original and its two versions. Null if `settle` gives up on a collision. */
function merge(texts: Pieces[], allowance: Allowance, settle: Settle): string | null {
  const start = sharedStart(texts);
  const end = sharedStart(texts.map((pieces) => pieces.slice(start).reverse()));
  const middles = texts.map((pieces) => pieces.slice(start, pieces.length - end));
  const [o = [], a = [], b = []] = middles;
  const cost = Math.max(o.length, a.length, b.length) ** 2;
  const tooLong = cost > allowance.left;
  if (!tooLong) allowance.left -= cost;
  const regions = tooLong ? [{ ok: undefined, conflict: { o, a, b } }] : diff3Merge(a, o, b);
  const parts = regions.map(({ ok = [], conflict }) =>
    conflict ? settle(conflict.o.join(''), conflict.a.join(''), conflict.b.join('')) : ok.join(''),
  );
  const [original = []] = texts;
  if (parts.includes(null)) return null;
  return [...original.slice(0, start), ...parts, ...original.slice(original.length - end)].join('');
}

/** If `grown` has only gained lines before or after the original, the other version with those lines. */
function withNewLines(from: string, grown: string, other: string): string | null {
  const place = `\n${grown}`.indexOf(`\n${from}`);
  return place < 0 ? null : grown.slice(0, place) + other + grown.slice(place + from.length);
}

/** A version that goes on from the other holds both, as when a save is followed by more typing. */
const goesOn = (text: string, earlier: string): boolean => text.startsWith(earlier.trimEnd());

function settleLines(allowance: Allowance, from: string, first: string, second: string): string {
  const [shorter = '', longer = ''] = [first, second].sort((a, b) => a.length - b.length);
  if (goesOn(longer, shorter) && goesOn(shorter, from)) return longer;
  if (from === '') return first + second;
  return (
    withNewLines(from, second, first) ??
    withNewLines(from, first, second) ??
    (shorter === '' ? longer : merge([from, first, second].map(wordsOf), allowance, () => null)) ??
    `${first}${OTHER_VERSION}\n${second}`
  );
}

/** `from` with the changes that made `first` of it, and those that made `second`. */
export function mergeText(from: string, first: string, second: string): string {
  if (from === second || first === second) return first;
  if (from === first) return second;
  const texts = [from, first, second].map((text) => linesOf(text && `${text}\n`));
  const allowance = { left: ALLOWANCE };
  return (merge(texts, allowance, (...versions) => settleLines(allowance, ...versions)) ?? '').trim();
}
