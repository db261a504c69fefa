import { DICE_LIMITS } from '../../../shared/dice/limits.ts';
import { readDice } from '../../../shared/dice/notation.ts';
import {
  diceOdds,
  oddsAllowance,
  type Bar,
  type Distribution,
  type Spend,
} from '../../../shared/dice/odds.ts';
import { revealRoll, rollDice } from '../../../shared/features/rolls/commands.ts';
import { builder } from '../builder.ts';
import { ChanceRef } from '../chance.ts';
import type { Context } from '../context.ts';
import { RollRef } from '../entry.ts';
import { commandMutations } from '../mutations.ts';

commandMutations([rollDice, revealRoll], RollRef);

const allowances = new WeakMap<Context, Spend>();

/** A request has one allowance of work, however many aliases it uses. */
export function allowanceOf(context: Context): Spend {
  const spend = allowances.get(context) ?? oddsAllowance();
  allowances.set(context, spend);
  return spend;
}

const BarRef = builder.objectRef<Bar>('HistogramBar').implement({
  description: 'The chance of a total from `min` to `max`.',
  fields: (t) => ({
    min: t.exposeInt('min', { description: 'Its lowest total.' }),
    max: t.exposeInt('max', { description: 'Its highest total.' }),
    value: t.exposeFloat('value', { description: 'The chance, from 0 to 1.' }),
  }),
});

const DistributionRef = builder.objectRef<Distribution>('Distribution').implement({
  description: 'The odds of some dice. `min` or `max` is null where there is no bound.',
  fields: (t) => ({
    min: t.exposeInt('min', { nullable: true, description: 'The lowest total.' }),
    max: t.exposeInt('max', { nullable: true, description: 'The highest total.' }),
    mean: t.exposeFloat('mean', { description: 'The average total.' }),
    atLeast: t.field({
      type: ChanceRef,
      description:
        'The chance of a total or more. Where `exactAt` is false, it is short by `leftOut` at most.',
      args: { total: t.arg.int({ required: true, description: 'The total to reach.' }) },
      resolve: (odds, { total }) => odds.atLeast(total),
    }),
    exactAt: t.boolean({
      description: 'Whether `atLeast` is exact for a total. It always is unless dice explode.',
      args: { total: t.arg.int({ required: true, description: 'The total to reach.' }) },
      resolve: (odds, { total }) => odds.exactAt(total),
    }),
    histogram: t.field({
      type: [BarRef],
      description: 'The counted rolls, lowest totals first. Totals share bars when there are too many.',
      args: {
        bars: t.arg.int({
          required: true,
          defaultValue: DICE_LIMITS.bars,
          description: 'The most bars to give.',
        }),
      },
      resolve: (odds, { bars }) => odds.histogram(bars),
    }),
    leftOut: t.field({
      type: ChanceRef,
      description: 'The chance of the rolls that explode too often to be counted in the histogram.',
      resolve: (odds) => odds.leftOut(),
    }),
  }),
});

builder.queryField('diceOdds', (t) =>
  t.field({
    type: DistributionRef,
    description: 'Exact odds for dice notation. It needs no token and stores nothing.',
    args: {
      expression: t.arg.string({ required: true, description: 'The dice, such as `4d6kh3`.' }),
      poolNotation: t.arg.boolean({
        required: true,
        defaultValue: false,
        description: 'Also reads pools written as `4D+2B-1D+3`.',
      }),
      capBonusDice: t.arg.boolean({
        required: true,
        defaultValue: true,
        description: "Whether a pool's bonus dice beyond its test dice are left out.",
      }),
    },
    resolve: (_, { expression, ...notation }, context) =>
      diceOdds(readDice(expression, notation), allowanceOf(context)),
  }),
);
