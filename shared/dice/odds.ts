import { refuse } from '../basics/refusal.ts';
import { makeChance, type Chance } from './chance.ts';
import { evaluate, type DiceExpression } from './expression.ts';
import { DICE_LIMITS } from './limits.ts';
import { makeHistogram, type Bar } from './odds/histogram.ts';
import { arithmetic, planNumber, planOperation, type Plan, type Tally } from './odds/plan.ts';
import { planTerm } from './odds/term.ts';

export type { Bar };

export interface Distribution {
  /** Null where there is no bound. */
  min: number | null;
  max: number | null;
  mean: number;
  /** The chance of the rolls that exploded too often to be counted. */
  leftOut(): Chance;
  /** The chance of `total` or more. Where `exactAt` is false, it is short by `leftOut` at most. */
  atLeast(total: number): Chance;
  exactAt(total: number): boolean;
  /** The counted rolls, lowest totals first. Totals share bars when there are more than `bars` of them. */
  histogram(bars?: number): Bar[];
}

/** Is told of each piece of work before it starts, and refuses when there has been too much. */
export type Spend = (work: number) => void;

/** One allowance of work, to share among several questions such as those of one request. */
export function oddsAllowance(): Spend {
  let left: number = DICE_LIMITS.oddsWork;
  return (work) => {
    if (work > left) {
      refuse(
        'LIMIT_EXCEEDED',
        'These odds pass the limit on work, which is about a quarter of a second. Use fewer or smaller dice, or ask for less at once. The dice can still be rolled.',
      );
    }
    left -= work;
  };
}

const eachAlone: Spend = (work) => oddsAllowance()(work);

const planningWork = (expression: DiceExpression): number =>
  evaluate(expression, {
    dice: ({ sides, explode }) => arithmetic((sides + 50) * (explode ? 40 : 10), 0),
    number: () => 0,
    operate: (_, left, right) => left + right,
  });

/** Whether the rolls left out all reach `total`, or all miss it. */
const decides = ({ leftOut }: Plan, total: number): boolean =>
  !leftOut || total <= leftOut.min || total > leftOut.max;

const waysFrom = ({ totals }: Tally, least: number): bigint =>
  [...totals].reduce((sum, [total, ways]) => (total >= least ? sum + ways : sum), 0n);

/** Exact odds by counting. Work that would pass the limit is refused before it starts. */
export function diceOdds(expression: DiceExpression, spend: Spend = eachAlone): Distribution {
  function planWith(further: number): Plan {
    spend(planningWork(expression));
    return evaluate(expression, {
      dice: (term) => planTerm(term, further),
      number: planNumber,
      operate: planOperation,
    });
  }

  function run(plan: Plan): Tally {
    spend(plan.work);
    return plan.run();
  }

  function chanceIn({ size, bits }: Plan, ways: () => bigint, outOf: bigint): Chance {
    // Euclid's algorithm takes about one long division for each bit.
    spend(arithmetic(size * 3 + bits * 3, bits));
    return makeChance(ways(), outOf);
  }

  const plan = planWith(0);
  const tally = run(plan);
  const { range, mean, outOf } = tally;
  const isCertain = (total: number): boolean => total <= range.min || total > range.max;

  /** Follows more explosions until no roll left out could fall on either side of `total`, if that is in reach. */
  function planDeciding(total: number): Plan | undefined {
    let deeper = plan;
    for (let further = 2; !decides(deeper, total); further = Math.ceil(further * 1.5)) {
      const last = deeper.leftOut;
      deeper = planWith(further);
      const stuck = deeper.leftOut?.min === last?.min && deeper.leftOut?.max === last?.max;
      if (stuck || deeper.work > DICE_LIMITS.oddsWork / 2) return undefined;
    }
    return deeper;
  }

  function atLeast(total: number): Chance {
    if (isCertain(total)) return makeChance(total <= range.min ? 1n : 0n, 1n);
    const used = planDeciding(total) ?? plan;
    const counts = used === plan ? tally : run(used);
    const leftOutReach = used.leftOut !== undefined && total <= used.leftOut.min;
    const ways = (): bigint =>
      waysFrom(counts, total) + (leftOutReach ? counts.outOf - waysFrom(counts, -Infinity) : 0n);
    const chance = chanceIn(used, ways, counts.outOf);
    if (chance.value > 0) return chance;
    return refuse(
      'LIMIT_EXCEEDED',
      `${total} can be rolled, but its odds pass the limit on work. Ask about a lower total.`,
    );
  }

  function histogram(bars: number = DICE_LIMITS.bars): Bar[] {
    if (!Number.isInteger(bars) || bars < 1) refuse('BAD_USER_INPUT', 'A histogram needs at least one bar.');
    if (bars > DICE_LIMITS.bars)
      refuse('LIMIT_EXCEEDED', `A histogram can have ${DICE_LIMITS.bars} bars at most.`);
    spend(arithmetic(plan.size * 10 + Math.min(bars, plan.size) * 100, plan.bits));
    return makeHistogram(
      [...tally.totals].sort(([a], [b]) => a - b),
      outOf,
      bars,
    );
  }

  return {
    min: Number.isFinite(range.min) ? range.min : null,
    max: Number.isFinite(range.max) ? range.max : null,
    mean,
    leftOut: () => chanceIn(plan, () => outOf - waysFrom(tally, -Infinity), outOf),
    atLeast,
    exactAt: (total) => isCertain(total) || planDeciding(total) !== undefined,
    histogram,
  };
}
