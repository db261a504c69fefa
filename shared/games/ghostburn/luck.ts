import { Refusal } from '../../basics/refusal.ts';
import { originOf, type Influence } from '../../features/conditions/influence.ts';
import type { Adjustment, Outcome, Verdict } from '../../features/rolls/check-schema.ts';
import { PASS, resolve, TRICK_OUTCOMES } from './check/outcomes.ts';
import type { Sheet, Terms } from './schema.ts';
import { luckBonus, luckLeft } from './sheet.ts';

export const LUCK = 'Luck';

export const LUCK_USES = ['BONUS', 'FADE'] as const;
export type LuckUse = (typeof LUCK_USES)[number];

export function luckInfluence(sheet: Sheet, tags: readonly string[], use: LuckUse): Influence {
  const effect =
    use === 'BONUS' ? { kind: 'BONUS', amount: luckBonus(sheet, tags) } : { kind: 'RESCUE', amount: 1 };
  return { source: LUCK, origin: originOf('POINT', use), ...effect };
}

/** Nothing can improve these. */
const BEST_OUTCOMES = [TRICK_OUTCOMES.COOL_SUCCESS, PASS];

/** A Basic check's outcomes share their codes with a trick's, and differ in tone or degrees. */
const isOutcome = (one: Outcome, other: Outcome | null): boolean =>
  one.code === other?.code && one.tone === other.tone && one.degrees === other.degrees;

/** A finished check as the spender sees it, so that nothing worked out from it tells them more. */
export interface Finished {
  /** Null when the difficulty is hidden from them. */
  terms: Terms | null;
  tags: readonly string[];
  adjustments: readonly Adjustment[];
  verdict: Verdict;
  faces: readonly number[];
}

/** What the outcome would become, or null if the spender cannot tell. */
export function luckyOutcome(sheet: Sheet, { terms, tags, faces }: Finished, use: LuckUse): Outcome | null {
  if (use === 'FADE') return TRICK_OUTCOMES.FADE;
  return terms && resolve({ ...terms, bonus: terms.bonus + luckBonus(sheet, tags) }, faces).outcome;
}

/** Why Luck cannot be spent on this roll in this way, or null if it can. */
export function luckRefusal(sheet: Sheet, finished: Finished, use: LuckUse): Refusal | null {
  const { terms, tags, adjustments, verdict } = finished;
  const { outcome } = verdict;
  if (sheet.threat !== null) return new Refusal('CONFLICT', 'NPCs have no Luck.');
  if (adjustments.some(({ origin }) => origin.kind === 'POINT'))
    return new Refusal('ALREADY_DONE', 'Luck has already been spent on that roll.');
  if (luckLeft(sheet) === 0)
    return new Refusal('CONFLICT', 'No Luck is left. It comes back when the evening ends.');
  if (terms?.kind === 'INJURY' || verdict.total === null)
    return new Refusal('CONFLICT', 'Luck works only on a check that was rolled.');
  if (use === 'FADE' && !isOutcome(outcome, TRICK_OUTCOMES.GLITCH))
    return new Refusal('NO_EFFECT', 'Only a Glitch can be turned into a Fade.');
  if ([...BEST_OUTCOMES, luckyOutcome(sheet, finished, use)].some((each) => isOutcome(outcome, each)))
    return new Refusal(
      'NO_EFFECT',
      `With +${luckBonus(sheet, tags)} it is still a ${outcome.name}, so no Luck was spent.`,
    );
  return null;
}
