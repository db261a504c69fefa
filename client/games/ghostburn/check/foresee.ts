// What dealing a hit would come to, as far as this viewer can tell.
import type { CharacterView } from '../../../../shared/features/characters/schema.ts';
import type { CheckRollEntry } from '../../../../shared/features/rolls/entry-schema.ts';
import { blowFor, hitOn, plainBlow } from '../../../../shared/games/ghostburn/damage.ts';
import type { Check, Sheet, Terms } from '../../../../shared/games/ghostburn/schema.ts';
import { healthAfter } from '../../../../shared/games/ghostburn/sheet.ts';
import { findTrick, type Trick } from '../../../../shared/games/ghostburn/tricks.ts';
import type { DamageStep } from '../../../../shared/games/ghostburn/vocabulary.ts';
import { dyingWarning } from '../sheet/downfall.ts';

export type Victim = CharacterView<Sheet>;

export interface Foreseen {
  action: string;
  remark: string;
  /** Set when it kills, or leaves someone Dying. */
  warning: string | undefined;
}

export const termsOf = ({ check }: CheckRollEntry): Terms | null =>
  (check?.terms as Terms | undefined) ?? null;

/** The catalogue trick that was rolled, which is in sight even when the difficulty is not. */
export const trickOf = ({ check }: CheckRollEntry): Trick | undefined =>
  findTrick((check?.activity as Check | null | undefined)?.trick ?? '');

/** A hidden difficulty hides the terms, but the trick and the outcome are in sight. */
const killsUnseen = (roll: CheckRollEntry): boolean =>
  roll.verdict?.outcome.code === 'COOL_SUCCESS' && trickOf(roll)?.damage?.killsOnCool === true;

export function foresee(roll: CheckRollEntry, victim: Victim, step: DamageStep | null = null): Foreseen {
  // The roll counted only its own target's cover.
  const ownTarget = victim.id === roll.targetId;
  const { name, sheet } = victim;
  const terms = termsOf(roll);
  const attack = terms?.attack;
  const blow = attack && (step ? plainBlow(step) : blowFor(attack, roll.verdict?.outcome.code ?? ''));
  if (blow ? blow.kills : killsUnseen(roll))
    return { action: `Kill ${name}`, remark: '', warning: `${name} dies outright.` };

  const hit = attack && blow ? hitOn(sheet, attack, { reduced: ownTarget && terms.reduced }, blow) : null;
  const amount = hit?.amount ?? roll.verdict?.damage ?? 0;
  const isKnown = hit !== null && sheet !== null && ownTarget;
  const state = sheet && healthAfter(sheet, amount);
  const protection = hit?.reducedByCover ? 'cover' : hit?.reducedByArmour;
  const remarks = [protection && `after ${protection}`, state && `${isKnown ? 'then' : 'perhaps'} ${state}`];
  return {
    action: `Deal ${isKnown ? amount : `up to ${amount}`} to ${name}`,
    remark: remarks.filter(Boolean).join(', '),
    warning: dyingWarning(victim, amount),
  };
}
