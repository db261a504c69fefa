// What a roller can choose for a test.
import { DEFAULT_RANK, type Ability } from './abilities.ts';
import type { Choice, Pool } from './types.ts';

export const NEEDS = ['SIGHT', 'CONCENTRATION', 'MANUAL_DEXTERITY'] as const;
export type Need = (typeof NEEDS)[number];

export const OBSTACLES = [
  'DIFFICULTY',
  'COMBAT_DEFENSE',
  'INTRIGUE_DEFENSE',
  'PASSIVE_RESULT',
  'NOTHING',
] as const;
export type Obstacle = (typeof OBSTACLES)[number];

export const TEST_LIMITS = { dice: 100, modifier: 999, helpers: 20 } as const;

/** The dice of a test with no character, until someone types others. */
export const UNTRAINED: Pool = { testDice: DEFAULT_RANK, bonusDice: 0, penaltyDice: 0, modifier: 0 };

const SIGHTED: readonly Ability[] = [
  'Awareness',
  'Fighting',
  'Healing',
  'Marksmanship',
  'Survival',
  'Thievery',
];

/** House rule: what a test is taken to need until someone says otherwise. */
export const usualNeeds = (ability: Ability | null): Need[] =>
  ability === null || SIGHTED.includes(ability) ? ['SIGHT'] : [];

const isMartial = (ability: Ability | null): boolean => ability === 'Fighting' || ability === 'Marksmanship';

export const isSocial = (ability: Ability | null): boolean =>
  ability === 'Deception' || ability === 'Persuasion';

/** What a test that is aimed at someone has to beat, unless the roller says otherwise. */
export function usualObstacle(ability: Ability | null): Obstacle {
  if (isMartial(ability)) return 'COMBAT_DEFENSE';
  if (isSocial(ability)) return 'INTRIGUE_DEFENSE';
  return ability === 'Stealth' || ability === 'Thievery' ? 'PASSIVE_RESULT' : 'DIFFICULTY';
}

/** A whole choice from the parts that matter. */
export const choose = (parts: Partial<Choice> = {}): Choice => ({
  ability: null,
  specialty: null,
  weapon: null,
  dice: null,
  against: null,
  difficulty: null,
  passiveAbility: null,
  passiveSpecialty: null,
  opposing: false,
  influenceAbility: null,
  needs: null,
  helperIds: [],
  extraTime: 0,
  underPressure: true,
  automatic: false,
  destiny: null,
  recovery: false,
  ...parts,
});

/** What the GM asked for, with the choices that remain the roller's. */
export const answer = (asked: Choice, own: Choice): Choice => ({
  ...asked,
  specialty: asked.specialty ?? own.specialty,
  helperIds: [...new Set([...asked.helperIds, ...own.helperIds])],
  automatic: asked.automatic || own.automatic,
  destiny: own.destiny,
});
