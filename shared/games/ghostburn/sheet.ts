// What follows from a sheet's numbers.
import { LEVELS, stepAlong, type Level } from './ladder.ts';
import type { Sheet } from './schema.ts';
import { fieldOf, termOf, WEAPON_GROUPS, type Ability, type Skill } from './vocabulary.ts';

/** The length of each list on a sheet. */
export const MOST_ENTRIES = 20;
export const ACTION_POINTS = 3;
const MOST_INCREASE = 3;

export function abilityScore(sheet: Sheet, ability: Ability): number {
  const increase = sheet.augments.reduce((sum, each) => sum + (each.ability === ability ? each.bonus : 0), 0);
  return sheet[fieldOf(ability)] + Math.min(increase, MOST_INCREASE);
}

export interface Bonus {
  source: string;
  amount: number;
  /** With `id`, the origin of its adjustment. */
  kind: 'TRAIT' | 'EQUIPMENT';
  id: string;
}

const traitBonus = (id: string, amount: number): Bonus => ({ source: termOf(id), amount, kind: 'TRAIT', id });

function bestFor(
  skill: Skill,
  kind: string,
  items: { id: string; name: string; skill: Skill | null; bonus: number }[],
): Bonus[] {
  const [best] = items.filter((item) => item.skill === skill).sort((a, b) => b.bonus - a.bonus);
  return best
    ? [{ source: `${kind}: ${best.name}`, amount: best.bonus, kind: 'EQUIPMENT', id: best.id }]
    : [];
}

/** Each part of what a sheet adds to the dice. */
export function bonusesOf(
  sheet: Sheet,
  ability: Ability | null,
  skill: Skill | null,
  weapon: Sheet['weapons'][number] | null = null,
): Bonus[] {
  if (sheet.threat !== null) return [traitBonus('THREAT', sheet.threat)];
  const own = ability ? [traitBonus(ability, abilityScore(sheet, ability))] : [];
  if (!skill) return own;
  const inHand =
    weapon && skill === 'FIREARMS'
      ? [{ id: weapon.id, name: weapon.name, skill, bonus: weapon.gearBonus }]
      : [];
  return [
    ...own,
    traitBonus(skill, sheet[fieldOf(skill)]),
    ...bestFor(skill, 'Gear', [...sheet.gear, ...inHand]),
    ...bestFor(skill, 'Augmentation', sheet.augments),
  ].filter(({ amount }) => amount > 0);
}

export const totalBonus = (sheet: Sheet, ability: Ability | null, skill: Skill | null): number =>
  bonusesOf(sheet, ability, skill).reduce((sum, { amount }) => sum + amount, 0);

export const maxHitPoints = (sheet: Sheet): number =>
  5 * (sheet.threat ?? abilityScore(sheet, 'STRENGTH') + abilityScore(sheet, 'RESILIENCE'));

export const hitPoints = (sheet: Sheet): number => Math.max(maxHitPoints(sheet) - sheet.damage, 0);

/** The states of health below Healthy, from the mildest to the worst. */
const STATES = ['Hurt', 'Wounded', 'Severely Wounded', "Death's Door", 'Defeated', 'Dying', 'Dead'] as const;
export type Health = 'Healthy' | (typeof STATES)[number];

/** Each state of health, with the hit points at or below which it holds, from the mildest to the worst. */
export function thresholdsOf(sheet: Sheet): { name: Health; at: number }[] {
  const most = maxHitPoints(sheet);
  const share = (parts: number) => Math.ceil(most / parts);
  if (sheet.threat !== null)
    return [
      { name: 'Hurt', at: share(2) },
      { name: 'Defeated', at: share(10) },
    ];
  return [
    { name: 'Wounded', at: share(2) },
    { name: 'Severely Wounded', at: share(4) },
    { name: "Death's Door", at: share(8) },
    { name: 'Dying', at: 0 },
  ];
}

export function healthOf(sheet: Sheet): Health {
  const left = hitPoints(sheet);
  const state = thresholdsOf(sheet).findLast(({ at }) => left <= at)?.name ?? 'Healthy';
  return state === 'Dying' && sheet.marks > abilityScore(sheet, 'RESILIENCE') ? 'Dead' : state;
}

export const isFallen = (sheet: Sheet): boolean => ['Dead', 'Defeated'].includes(healthOf(sheet));

/** The worst state that they are in, whether by their hit points or by a condition put on by hand. */
export const worstHealth = (sheet: Sheet, inForce: readonly { name: string }[]): string =>
  STATES.findLast((state) => state === healthOf(sheet) || inForce.some(({ name }) => name === state)) ??
  'Healthy';

/** The state that this much damage would bring them to, or null if they would stay as they are. */
export function healthAfter(sheet: Sheet, amount: number): string | null {
  const state = healthOf({ ...sheet, damage: sheet.damage + amount });
  return state === healthOf(sheet) ? null : state;
}

export const slowsWearer = ({ slows, against }: Sheet['armour'][number]): boolean =>
  slows ?? WEAPON_GROUPS.every((group) => against.includes(group));

export const luckLeft = ({ maxLuck, luckSpent }: Sheet): number => Math.max(maxLuck - luckSpent, 0);

export const luckBonus = (sheet: Sheet, tags: readonly string[]): number =>
  sheet.favoredSkill !== null && tags.includes(termOf(sheet.favoredSkill)) ? 3 : 2;

export const reactionsLeft = (sheet: Sheet): number =>
  Math.max(abilityScore(sheet, 'AGILITY') - sheet.reactionsUsed, 0);

export const stabilizationLevel = (resilience: number): Level => stepAlong(LEVELS, 'EXTREME', 1 - resilience);

/** On top of the hit point from being Stabilized. */
export const firstAidHealing = (patient: Sheet, medic: Sheet, outcome: string): number =>
  abilityScore(patient, 'RESILIENCE') +
  2 +
  (outcome === 'COOL_SUCCESS' && medic.threat === null ? medic.medicine : 0);

/** The Threat that goes with a Wits and a Fort: 1, 3, 5, 7 or 9 for each. */
export const derivedThreat = ({ wits, fort }: Pick<Sheet, 'wits' | 'fort'>): number =>
  2 * (LEVELS.indexOf(wits) + LEVELS.indexOf(fort) + 1);

export const threatRank = (threat: number): string =>
  threat <= 6 ? 'Typical' : threat <= 12 ? 'Professional' : threat <= 17 ? 'Elite' : 'Ultra';
