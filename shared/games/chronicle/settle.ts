import { refuse } from '../../basics/refusal.ts';
import { signed } from '../../basics/text.ts';
import type { Totals } from '../../features/checks/plan.ts';
import type { Settled } from '../../features/rolls/check-schema.ts';
import { TEST_LIMITS } from './choices.ts';
import type { Effect } from './effects.ts';
import { automaticUpTo, difficultyName, minimumRank } from './tables.ts';
import type { Basis, Pool, Terms } from './types.ts';

/** "4D+2B−1D+3". */
const makePool = ({ testDice, bonusDice, penaltyDice, modifier }: Pool): string =>
  [
    `${testDice}D`,
    bonusDice && `+${bonusDice}B`,
    penaltyDice && `−${penaltyDice}D`,
    modifier && signed(modifier),
  ]
    .filter(Boolean)
    .join('');

/** Penalty dice shrink the number kept, never the number rolled. */
export const keptDice = ({ testDice, penaltyDice }: Pool): number => Math.max(0, testDice - penaltyDice);

export const rolledDice = (pool: Pool): number => (keptDice(pool) > 0 ? pool.testDice + pool.bonusDice : 0);

export function settle(basis: Basis, totals: Totals): Settled<Terms> {
  const sum = (effect: Effect, base = 0) => Math.max(0, base + (totals[effect] ?? 0));
  const ownDice = sum('TEST_DICE', basis.rank);
  const bonus = Math.min(sum('BONUS_DICE'), basis.capBonusDice ? ownDice : Infinity) + sum('UNCAPPED_DICE');
  if (ownDice + bonus > TEST_LIMITS.dice)
    refuse('LIMIT_EXCEEDED', `A test rolls at most ${TEST_LIMITS.dice} test and bonus dice together.`);
  const promoted = Math.min(sum('PROMOTED_DICE'), bonus);
  const pool = {
    testDice: ownDice + promoted,
    bonusDice: bonus - promoted,
    penaltyDice: sum('PENALTY_DICE'),
    modifier: totals.MODIFIER ?? 0,
  };
  const difficulty = basis.difficulty === null ? null : sum('DIFFICULTY', basis.difficulty);

  const inConflict = basis.damage !== null;
  const passes = (pressed: boolean): boolean => {
    // Someone who is being hit or swayed is pressure enough.
    const underPressure = pressed || inConflict;
    const limit = automaticUpTo(Math.min(basis.rank, ownDice) - pool.penaltyDice, underPressure);
    if (!basis.offerAutomatic || limit === null || difficulty === null) return false;
    return difficulty - Math.min(0, pool.modifier) <= limit;
  };
  const automatic = passes(basis.underPressure);
  const unrolled = automatic && basis.takeAutomatic;

  return {
    pool: unrolled ? `${makePool(pool)} (automatic)` : makePool(pool),
    difficulty: difficulty === null ? '' : inConflict ? String(difficulty) : difficultyName(difficulty),
    dice: {
      count: unrolled ? 0 : rolledDice(pool),
      sides: 6,
      kept: unrolled ? 0 : keptDice(pool),
      modifier: pool.modifier,
    },
    terms: {
      difficulty,
      minimumRank: minimumRank(difficulty ?? 0),
      automatic,
      automaticWithoutPressure: passes(false),
      unrolled,
      certain: sum('CERTAIN') > 0,
      damage: basis.damage === null ? null : sum('DAMAGE', basis.damage),
      // Last, since V8 is slow to add fields to a copy.
      ...pool,
    },
  };
}
