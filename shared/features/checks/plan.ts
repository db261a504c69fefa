// From a list of influences to an itemised plan.
import type { GameRules, GameTypes } from '../../engine/game.ts';
import {
  conditionBehind,
  FORBID,
  originOf,
  requireEffectKind,
  type Influence,
} from '../conditions/influence.ts';
import type { Adjustment, Extra, Plan, Settled } from '../rolls/check-schema.ts';
import type { Chooser } from './game.ts';
import { waivedAmong } from './waivers.ts';

export interface Setup<Basis = unknown> {
  title: string;
  /** The difficulty before adjustments and where it comes from, such as "Hard (20): the target's Wits". */
  base: string;
  tags: string[];
  basis: Basis;
  influences: Influence[];
}

/** The sum of each kind of effect. A kind that nothing touches is absent. */
export type Totals = Readonly<Partial<Record<string, number>>>;

export const sideOf = ({ isGm }: Chooser) => (isGm ? 'GM' : 'ROLLER');

export const extraInfluences = (game: GameRules, extras: readonly Extra[], by: Chooser): Influence[] =>
  extras.map(({ source, kind, amount }) => ({
    source: `${by.isGm ? 'GM' : `${by.name}'s own`}: ${source ?? 'extra modifier'}`,
    origin: originOf('EXTRA', null, sideOf(by)),
    kind: requireEffectKind(game, kind),
    amount,
  }));

function itemise(game: GameRules, earlier: readonly Adjustment[], added: readonly Influence[]): Adjustment[] {
  const adjustments = [...earlier];
  for (const influence of added) {
    const { source, origin, kind, amount } = influence;
    const effect = game.effects[kind];
    const twins = adjustments.filter((other) => other.source === source && other.kind === kind).length;
    const adjustment: Adjustment = {
      id: `${kind}:${source}${twins ? `#${twins + 1}` : ''}`,
      source,
      origin,
      effect: effect ? effect.describe(amount) : 'forbids this roll',
      kind,
      amount,
      condition: conditionBehind(influence),
      secret: origin.side !== 'ROLLER' && effect?.onDice === false,
      waived: false,
    };
    if (influence.concealed) adjustment.concealed = true;
    adjustments.push(adjustment);
  }
  return adjustments;
}

function settled<T extends GameTypes>(
  game: GameRules<T>,
  { title, base, tags, basis }: Omit<Setup<T['basis']>, 'influences'>,
  itemised: readonly Adjustment[],
  waive: readonly string[],
): Plan<T> {
  const setAside = waivedAmong(itemised, waive);
  const adjustments = itemised.map((each) =>
    each.waived === setAside.includes(each.id) ? each : { ...each, waived: !each.waived },
  );
  const totals: Record<string, number> = {};
  for (const { kind, amount, waived } of adjustments)
    if (!waived) totals[kind] = (totals[kind] ?? 0) + amount;
  const { pool, difficulty, dice, terms } = game.settle(basis, totals);
  return { title, base, tags, basis, adjustments, pool, difficulty, dice, terms };
}

export const makePlan = <T extends GameTypes>(
  game: GameRules<T>,
  setup: Setup<T['basis']>,
  waive: readonly string[] = [],
): Plan<T> => settled(game, setup, itemise(game, [], setup.influences), waive);

/** The same plan with more adjustments, and exactly those in `waive` set aside. */
export const adjustPlan = <T extends GameTypes>(
  game: GameRules<T>,
  plan: Omit<Plan<T>, keyof Settled>,
  added: readonly Influence[],
  waive: readonly string[],
): Plan<T> => settled(game, plan, itemise(game, plan.adjustments, added), waive);

type Itemised = Pick<Plan, 'adjustments'>;

export const barring = ({ adjustments }: Itemised): Adjustment[] =>
  adjustments.filter(({ kind, waived }) => kind === FORBID && !waived);

/** What rules a plan out, in words. Only a GM is told of what is concealed. */
export function forbiddenBy(plan: Itemised, forGm = true): string[] {
  const all = barring(plan);
  const named = all.filter(({ concealed }) => forGm || !concealed).map(({ source }) => source);
  return named.length === 0 && all.length > 0 ? ['something unseen'] : named;
}
