// What follows from a sheet.
import { idOfName } from '../../engine/edits/items.ts';
import { ABILITIES, DEFAULT_RANK, findAbility, sameName, usualSpecialties } from './abilities.ts';
import type { Armour, Sheet, SheetAbility, Specialty, Weapon } from './types.ts';

export const SHEET_LIMITS = { abilities: 40, specialties: 20, weapons: 20, armour: 10, hits: 20 } as const;

type Ranks = Pick<Sheet, 'abilities'>;

/** An ability that the sheet does not list has the default rank, except a tongue, which is not spoken. */
export const abilityOf = ({ abilities }: Ranks, name: string): SheetAbility =>
  abilities.find((each) => each.name === name) ??
  abilities.find((each) => findAbility(name) !== name && sameName(each.name, name)) ?? {
    id: idOfName(name),
    name,
    rank: findAbility(name) === name ? DEFAULT_RANK : 0,
    modifier: 0,
    specialties: [],
  };

/** All 19, listed or not, and then the tongues. */
export const everyAbilityOf = (sheet: Ranks): SheetAbility[] => [
  ...ABILITIES.map((name) => abilityOf(sheet, name)),
  ...sheet.abilities.filter(({ name }) => findAbility(name) !== name),
];

export const rankOf = (sheet: Ranks, ability: string): number => abilityOf(sheet, ability).rank;

export const specialtyOf = (sheet: Ranks, ability: string, name: string): Specialty =>
  abilityOf(sheet, ability).specialties.find((each) => sameName(each.name, name)) ?? {
    id: idOfName(name),
    name: usualSpecialties(ability).find((each) => sameName(each, name)) ?? name,
    rank: 0,
    modifier: 0,
  };

export const passiveResult = (sheet: Ranks, ability: string, specialty: string | null): number =>
  4 * rankOf(sheet, ability) + (specialty ? specialtyOf(sheet, ability, specialty).rank : 0);

const sumOfRanks = (sheet: Ranks, ...abilities: string[]): number =>
  abilities.reduce((sum, ability) => sum + rankOf(sheet, ability), 0);

/** The total over all that is worn. */
export const armourOf = ({ armour }: Sheet, part: keyof Omit<Armour, 'id' | 'name' | 'worn'>): number =>
  armour.reduce((sum, piece) => sum + (piece.worn ? piece[part] : 0), 0);

export const maxHealth = (sheet: Sheet): number =>
  Math.max(1, 3 * rankOf(sheet, 'Endurance') + sheet.healthModifier);
export const healthOf = (sheet: Sheet): number => Math.max(0, maxHealth(sheet) - sheet.damage);

export const maxComposure = (sheet: Sheet): number => 3 * rankOf(sheet, 'Will');
export const composureOf = (sheet: Sheet): number => Math.max(0, maxComposure(sheet) - sheet.influence);

export const intrigueDefense = (sheet: Sheet): number => sumOfRanks(sheet, 'Awareness', 'Cunning', 'Status');

export const combatDefense = (sheet: Sheet, armourPenalty = armourOf(sheet, 'penalty')): number =>
  sumOfRanks(sheet, 'Agility', 'Athletics', 'Awareness') + armourOf(sheet, 'defensiveBonus') - armourPenalty;

/** Damage for each degree of success. */
export const weaponDamage = (sheet: Ranks, { damage, damageAbility }: Weapon): number =>
  Math.max(0, damage + (damageAbility ? rankOf(sheet, damageAbility) : 0));

/** House rule: so that a hit always has damage to offer. */
export const unarmedDamage = (sheet: Ranks): number => Math.max(1, rankOf(sheet, 'Athletics') - 3);

export const isDead = (sheet: Sheet): boolean => sheet.wounds >= rankOf(sheet, 'Endurance');

/** The most that each tally can reach. */
export function capsOf(sheet: Sheet) {
  const endurance = rankOf(sheet, 'Endurance');
  return {
    damage: maxHealth(sheet),
    influence: maxComposure(sheet),
    injuries: endurance,
    wounds: endurance,
    fatigue: endurance,
    frustration: rankOf(sheet, 'Will'),
    destiny: sheet.destinyMax,
  };
}
