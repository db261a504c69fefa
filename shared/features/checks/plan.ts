import type { GameRules, GameTypes } from '../../engine/game.ts';
import { FORBID, requireEffectKind, type Influence } from '../conditions/influence.ts';
import type { Adjustment, Extra, Plan, Settled } from '../rolls/check-schema.ts';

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

export const extraInfluences = (
  game: GameRules,
  extras: readonly Extra[],
  by: { name: string; isGm: boolean },
): Influence[] =>
  extras.map(({ source, kind, amount }) => ({
    source: `${by.isGm ? 'GM' : `${by.name}'s own`}: ${source ?? 'extra modifier'}`,
    kind: requireEffectKind(game, kind),
    amount,
    secret: by.isGm,
  }));

function itemise(game: GameRules, earlier: readonly Adjustment[], added: readonly Influence[]): Adjustment[] {
  const adjustments = [...earlier];
  for (const { source, kind, amount, secret = false, condition = null } of added) {
    const effect = game.effects[kind];
    const twins = adjustments.filter((other) => other.source === source && other.kind === kind).length;
    adjustments.push({
      id: `${kind}:${source}${twins ? `#${twins + 1}` : ''}`,
      source,
      effect: effect ? effect.describe(amount) : 'forbids this roll',
      kind,
      amount,
      condition,
      secret: secret && effect?.onDice === false,
      waived: false,
    });
  }
  return adjustments;
}

export const withWaived = (adjustments: readonly Adjustment[], ids: readonly string[]): Adjustment[] =>
  adjustments.map((each) => ({ ...each, waived: ids.includes(each.id) }));

function settled<T extends GameTypes>(
  game: GameRules<T>,
  { title, base, tags, basis }: Omit<Setup<T['basis']>, 'influences'>,
  itemised: Adjustment[],
  waive?: readonly string[] | null,
): Plan<T> {
  const adjustments = waive ? withWaived(itemised, waive) : itemised;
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
): Plan<T> => settled(game, setup, itemise(game, [], setup.influences), waive.length > 0 ? waive : null);

/** The same check with more adjustments and, if `waive` is given, exactly those set aside. */
export const adjustPlan = <T extends GameTypes>(
  game: GameRules<T>,
  plan: Omit<Plan<T>, keyof Settled>,
  added: readonly Influence[],
  waive?: readonly string[] | null,
): Plan<T> => settled(game, plan, itemise(game, plan.adjustments, added), waive);

export const forbiddenBy = ({ adjustments }: { adjustments: readonly Adjustment[] }): string[] =>
  adjustments.filter(({ kind, waived }) => kind === FORBID && !waived).map(({ source }) => source);
