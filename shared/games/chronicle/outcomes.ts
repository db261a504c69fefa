import { makeChance } from '../../dice/chance.ts';
import { keepHighestWays } from '../../dice/pool.ts';
import type { OutcomeChance } from '../../features/checks/game.ts';
import type { Outcome, Verdict } from '../../features/rolls/check-schema.ts';
import { BARE_RESULT } from '../../features/rolls/vocabulary.ts';
import { keptDice, rolledDice } from './settle.ts';
import { CRITICAL_MISS, DEGREES, degreesOf } from './tables.ts';
import type { Terms } from './types.ts';

export const CRITICAL_FAILURE: Outcome = {
  code: 'CRITICAL_FAILURE',
  name: 'Critical failure',
  tone: 'DISASTER',
  degrees: 0,
};
const FAILURE: Outcome = { code: 'FAILURE', name: 'Failure', tone: 'FAILURE', degrees: 0 };

/** Initiative and an opposing roll have a result but nothing to beat. */
const RESULT: Outcome = { code: BARE_RESULT, name: 'Result', tone: 'MIXED', degrees: 0 };

const successWith = ({ name, degrees }: (typeof DEGREES)[number]): Outcome => ({
  code: `${name.toUpperCase()}_SUCCESS`,
  name: `${name} success`,
  tone: degrees > 2 ? 'TRIUMPH' : 'SUCCESS',
  degrees,
});
const SUCCESSES = DEGREES.map(successWith);

export const BARE_SUCCESS = successWith(DEGREES[0]);

const OUTCOMES = [CRITICAL_FAILURE, FAILURE, ...SUCCESSES];

/** `total` is null when no dice are rolled. */
export function judge(
  { difficulty, certain, unrolled }: Terms,
  total: number | null,
): Pick<Verdict, 'outcome' | 'margin'> {
  if (difficulty === null) return { outcome: RESULT, margin: null };
  const rolled = total === null ? null : total - difficulty;
  const margin = certain || unrolled ? 0 : rolled;
  if (margin === null) return { outcome: FAILURE, margin };
  const failure = margin <= -CRITICAL_MISS ? CRITICAL_FAILURE : FAILURE;
  return { outcome: SUCCESSES[degreesOf(margin) - 1] ?? failure, margin };
}

export function resolve(terms: Terms, faces: readonly number[]): Verdict & { kept: boolean[] } {
  const best = [...faces.entries()].sort(([, a], [, b]) => b - a).slice(0, keptDice(terms));
  const total = best.length === 0 ? null : best.reduce((sum, [, face]) => sum + face, terms.modifier);
  const { outcome, margin } = judge(terms, total);
  return {
    outcome,
    total,
    margin,
    damage: terms.damage === null || outcome.degrees === 0 ? null : terms.damage * outcome.degrees,
    kept: faces.map((_, index) => best.some(([place]) => place === index)),
  };
}

/** The ways to each outcome, out of all the ways that the dice can fall. */
function countWays(terms: Terms): { ways: Map<Outcome, bigint>; outOf: bigint } {
  if (terms.unrolled || terms.difficulty === null || keptDice(terms) === 0)
    return { ways: new Map([[judge(terms, null).outcome, 1n]]), outOf: 1n };
  const sums = keepHighestWays(rolledDice(terms), 6, keptDice(terms));
  const ways = new Map<Outcome, bigint>();
  sums.ways.forEach((count, index) => {
    const { outcome } = judge(terms, sums.min + index + terms.modifier);
    ways.set(outcome, (ways.get(outcome) ?? 0n) + count);
  });
  return { ways, outOf: sums.outOf };
}

export function odds(terms: Terms): OutcomeChance[] {
  const { ways, outOf } = countWays(terms);
  return (terms.difficulty === null ? [RESULT] : OUTCOMES).map((outcome) => ({
    outcome,
    chance: makeChance(ways.get(outcome) ?? 0n, outOf),
  }));
}

export function chanceOfSuccess(terms: Terms): OutcomeChance['chance'] {
  const { ways, outOf } = countWays(terms);
  return makeChance(
    SUCCESSES.reduce((sum, outcome) => sum + (ways.get(outcome) ?? 0n), 0n),
    outOf,
  );
}
