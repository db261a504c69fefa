import { answer, type Answer } from '../../../shared/basics/refusal.ts';
import type { Chance } from '../../../shared/dice/chance.ts';
import type { DiceExpression } from '../../../shared/dice/expression.ts';
import { diceOdds, type Bar } from '../../../shared/dice/odds.ts';

export interface OddsQuestion {
  expression: DiceExpression;
  /** Null asks about the total nearest the mean, or the next one up if every roll reaches that. */
  target: number | null;
  bars: number;
}

export interface Odds {
  min: number | null;
  max: number | null;
  mean: number;
  leftOut: number;
  bars: Bar[];
  target: number;
  atLeast: Answer<Chance & { exact: boolean }>;
}

export const reportOdds = (question: OddsQuestion): Answer<Odds> =>
  answer(() => {
    const odds = diceOdds(question.expression);
    const { min, max, mean } = odds;
    const target = question.target ?? Math.max(Math.round(mean), (min ?? -Infinity) + 1);
    const atLeast = answer(() => ({ ...odds.atLeast(target), exact: odds.exactAt(target) }));
    return {
      min,
      max,
      mean,
      leftOut: odds.leftOut().value,
      bars: odds.histogram(question.bars),
      target,
      atLeast,
    };
  });
