import { stepAlong } from './ladder.ts';
import type { Attack, Sheet, Terms } from './schema.ts';
import { DAMAGE_STEPS, fieldOf, type DamageStep } from './vocabulary.ts';

/** What an attack offers, before cover and armour. */
export interface Blow {
  step: DamageStep;
  times: number;
  kills: boolean;
}

export const plainBlow = (step: DamageStep): Blow => ({ step, times: 1, kills: false });

/** Null for a miss. */
export function blowFor(attack: Attack, outcome: string): Blow | null {
  if (outcome === 'COOL_SUCCESS')
    return { step: attack.onCool, times: attack.hitsOnCool, kills: attack.killsOnCool };
  if (outcome === 'SUCCESS') return plainBlow(attack.onSuccess);
  return outcome === 'FADE' ? plainBlow(attack.onFade) : null;
}

export const amountOf = ({ figures }: Attack, { step, times }: Blow): number =>
  figures[fieldOf(step)] * times;

export interface Hit extends Blow {
  amount: number;
  reducedByCover: boolean;
  /** The name of the armour that took it down a step. */
  reducedByArmour: string | null;
}

/** What a blow comes to. Cover and armour together still take off only one step. */
export function hitOn(
  target: Sheet | null,
  attack: Attack,
  { reduced }: Pick<Terms, 'reduced'>,
  blow: Blow,
): Hit {
  const armour = target?.armour.find(({ against }) => against.some((group) => group === attack.group));
  const landed = {
    ...blow,
    step: stepAlong(DAMAGE_STEPS, blow.step, (reduced || armour) && !blow.kills ? -1 : 0),
  };
  const lowered = landed.step !== blow.step;
  return {
    ...landed,
    amount: amountOf(attack, landed),
    reducedByCover: lowered && reduced,
    reducedByArmour: lowered && !reduced && armour ? armour.name : null,
  };
}
