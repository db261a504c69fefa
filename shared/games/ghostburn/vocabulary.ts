// Ghostburn's fixed lists, declared once for the rules, the schema and the controls.
import { sentenceCase } from '../../basics/text.ts';

export const ABILITIES = [
  'PRESENCE',
  'AWARENESS',
  'AGILITY',
  'INTELLIGENCE',
  'STRENGTH',
  'RESILIENCE',
] as const;
export type Ability = (typeof ABILITIES)[number];

export const ABILITY_OF = {
  DECEPTION: 'PRESENCE',
  INTIMIDATE: 'PRESENCE',
  PERSUADE: 'PRESENCE',
  INSIGHT: 'AWARENESS',
  PERCEPTION: 'AWARENESS',
  PILOTING: 'AWARENESS',
  DRIVE: 'AGILITY',
  FIREARMS: 'AGILITY',
  STEALTH: 'AGILITY',
  CULTURE: 'INTELLIGENCE',
  HACKING: 'INTELLIGENCE',
  MEDICINE: 'INTELLIGENCE',
  ATHLETICS: 'STRENGTH',
  BRAWL: 'STRENGTH',
  MELEE: 'STRENGTH',
} as const satisfies Record<string, Ability>;
export type Skill = keyof typeof ABILITY_OF;
export const SKILLS = Object.keys(ABILITY_OF) as readonly Skill[];

/** The levels on an NPC's sheet that tricks are rolled against. */
export const DEFENCES = ['WITS', 'FORT', 'SECURITY', 'STABILITY'] as const;

/** Where a trick's level comes from when it is not fixed. */
export const LOOK_UPS = [...DEFENCES, 'STABILIZATION', 'INJURY'] as const;
export type LookUp = (typeof LOOK_UPS)[number];

export const RANGES = ['CLOSE', 'NEARBY', 'FAR', 'BEYOND_FAR'] as const;
export type Range = (typeof RANGES)[number];

export const ATTITUDES = ['FRIENDLY', 'NEUTRAL', 'HOSTILE'] as const;
export type Attitude = (typeof ATTITUDES)[number];

export const WEATHER = ['RAINING', 'FOGGY', 'WINDY', 'DARK'] as const;

export const WEAPON_GROUPS = ['BLADES', 'BLUNT_FORCE', 'SMALL_ARMS', 'RIFLES'] as const;

export const DAMAGE_STEPS = ['MINIMUM', 'NORMAL', 'MAXIMUM'] as const;
export type DamageStep = (typeof DAMAGE_STEPS)[number];

export const CHECK_KINDS = ['TRICK', 'BASIC', 'INJURY'] as const;

export const ACTIONS = ['MOVE', 'STAND_UP', 'BREAK_FREE', 'PUT_OUT_FIRE', 'REGAIN_CONTROL', 'OTHER'] as const;
export type Action = (typeof ACTIONS)[number];

/** The sheet's field for an ability, skill or defence. */
export const fieldOf = <Code extends string>(code: Code) => code.toLowerCase() as Lowercase<Code>;

const terms = new Map<string, string>();

/** "COOL_SUCCESS" as "Cool Success", the way that the game writes its terms. Every check asks for several. */
export function termOf(code: string): string {
  let term = terms.get(code);
  if (term === undefined) terms.set(code, (term = code.split('_').map(sentenceCase).join(' ')));
  return term;
}
