// What a trick's own page adds to its row: its damage by outcome, its Stress, and its exceptions.
import type { Level } from './ladder.ts';
import type { DamageStep, LookUp } from './vocabulary.ts';
import type { FiringMode } from './weapons.ts';

export interface TrickDamage {
  onFade: DamageStep;
  onSuccess: DamageStep;
  onCool: DamageStep;
  hitsOnCool: number;
  killsOnCool: boolean;
  /** How many targets can each take it. */
  targets: number;
}

export interface TrickRules {
  /** What it deals from a Damage Array. A trick without this deals none. */
  damage?: TrickDamage;
  /** The same, when it is split between two targets. */
  splitDamage?: TrickDamage;
  mode?: FiringMode;
  /** Whether it takes pistols or SMGs. */
  oneHandedGuns?: boolean;
  /** The level at which the Stress from its Fade is checked. */
  stress?: Level | LookUp;
  failsOnHostile?: boolean;
  /** Whether it stabilizes and heals its target. */
  treats?: boolean;
  /** Tags that its rolls have, or lack, despite those that are printed. */
  gains?: string[];
  loses?: string[];
}

const deals = (
  onFade: DamageStep,
  onSuccess: DamageStep,
  onCool: DamageStep,
  more: Partial<TrickDamage> = {},
): TrickDamage => ({ onFade, onSuccess, onCool, hitsOnCool: 1, killsOnCool: false, targets: 1, ...more });

/** The damage chapter's pairing, for an attack that has no page of its own. */
export const IMPROVISED_DAMAGE = deals('MINIMUM', 'NORMAL', 'MAXIMUM');

// prettier-ignore
export const TRICK_RULES: Record<string, TrickRules> = {
  'Burst Fire': { damage: deals('MINIMUM', 'NORMAL', 'MAXIMUM'), mode: 'BURST_FIRE' },
  'Crippling Shot': { damage: deals('NORMAL', 'NORMAL', 'NORMAL') },
  'Dazzling Strike': { damage: deals('MINIMUM', 'MINIMUM', 'MINIMUM') },
  'Dual Shot': {
    damage: deals('MAXIMUM', 'MAXIMUM', 'MAXIMUM', { hitsOnCool: 2 }),
    splitDamage: deals('NORMAL', 'NORMAL', 'MAXIMUM', { targets: 2 }),
    oneHandedGuns: true,
  },
  'Finishing Move': { damage: deals('NORMAL', 'MAXIMUM', 'MAXIMUM', { killsOnCool: true }) },
  'Full Auto': { damage: deals('NORMAL', 'NORMAL', 'MAXIMUM'), mode: 'FULL_AUTO' },
  'Leaping Strike': { damage: deals('NORMAL', 'NORMAL', 'MAXIMUM') },
  'Melee Strike': { damage: deals('NORMAL', 'NORMAL', 'MAXIMUM') },
  // It lets the shooter move on a Cool Success, but does not need them to.
  'Single Shot': { damage: deals('NORMAL', 'NORMAL', 'MAXIMUM'), loses: ['Move'] },
  'Strafing Run': { damage: deals('NORMAL', 'NORMAL', 'NORMAL', { targets: 3 }), mode: 'FULL_AUTO' },
  'Unarmed Strike': { damage: deals('NORMAL', 'NORMAL', 'MAXIMUM') },

  'Bootstrap': { stress: 'SECURITY' },
  'Coerce': { stress: 'FORT' },
  'Cybernetic Hack': { stress: 'SECURITY' },
  'Cybernetic Installation': { stress: 'STABILIZATION' },
  'Deploy Payload': { stress: 'MODERATE' },
  'Disappear': { stress: 'MODERATE' },
  'Drone Recon': { stress: 'SECURITY' },
  'Droptrip': { stress: 'SECURITY' },
  'Entertain': { stress: 'HARD' },
  'First Aid': { stress: 'STABILIZATION', treats: true },
  'Initiate Countermeasures': { stress: 'SECURITY' },
  'Shadow Target': { stress: 'WITS' },
  'Sneak': { stress: 'WITS' },
  'Street Hack': { stress: 'SECURITY' },
  'Surgery': { stress: 'STABILIZATION' },

  'Catch': { gains: ['Reaction'] },
  'Haggle': { failsOnHostile: true },
  'Throw': { gains: ['Throw'] },
};
