import { refuse } from '../../basics/refusal.ts';
import { foldName } from '../../basics/text.ts';

export const DEFAULT_RANK = 2;
export const HIGHEST_RANK = 10;

/** Each ability with its usual specialties. A sheet may have others. */
export const SPECIALTIES = {
  Agility: ['Acrobatics', 'Balance', 'Contortions', 'Dodge', 'Quickness'],
  'Animal Handling': ['Charm', 'Drive', 'Ride', 'Train'],
  Athletics: ['Climb', 'Jump', 'Run', 'Strength', 'Swim', 'Throw'],
  Awareness: ['Empathy', 'Notice'],
  Cunning: ['Decipher', 'Logic', 'Memory'],
  Deception: ['Act', 'Bluff', 'Cheat', 'Disguise'],
  Endurance: ['Resilience', 'Stamina'],
  Fighting: [
    'Axes',
    'Bludgeons',
    'Brawling',
    'Fencing',
    'Long Blades',
    'Pole-Arms',
    'Shields',
    'Short Blades',
    'Spears',
  ],
  Healing: ['Diagnose', 'Treat Ailment', 'Treat Injury'],
  Knowledge: ['Education', 'Research', 'Streetwise'],
  Language: [],
  Marksmanship: ['Bows', 'Crossbows', 'Siege', 'Thrown'],
  Persuasion: ['Bargain', 'Charm', 'Convince', 'Incite', 'Intimidate', 'Seduce', 'Taunt'],
  Status: ['Breeding', 'Reputation', 'Stewardship', 'Tournaments'],
  Stealth: ['Blend In', 'Sneak'],
  Survival: ['Forage', 'Hunt', 'Orientation', 'Track'],
  Thievery: ['Pick Lock', 'Sleight of Hand', 'Steal'],
  Warfare: ['Command', 'Strategy', 'Tactics'],
  Will: ['Coordinate', 'Courage', 'Dedication'],
} as const;

export type Ability = keyof typeof SPECIALTIES;
export const ABILITIES = Object.keys(SPECIALTIES) as Ability[];

const BY_FOLDED_NAME = new Map(ABILITIES.map((ability) => [foldName(ability), ability]));
const TONGUE = /^\s*language\s*\(\s*(\S.*?)\s*\)\s*$/i;

export const sameName = (a: string, b: string): boolean => a === b || foldName(a) === foldName(b);

/** One of the 19, however it is spelled. Every tongue is Language. */
export const findAbility = (name: string): Ability | undefined =>
  TONGUE.test(name) ? 'Language' : BY_FOLDED_NAME.get(foldName(name));

export const requireAbility = (name: string): Ability =>
  findAbility(name) ?? refuse('BAD_USER_INPUT', `There is no ability called "${name}".`);

/** "animal handling" as "Animal Handling", and "language(Old Tongue)" as "Language (Old Tongue)". */
export function spellAbility(name: string): string {
  const tongue = TONGUE.exec(name)?.[1];
  return tongue ? `Language (${tongue})` : (findAbility(name) ?? name);
}

export const usualSpecialties = (ability: string): readonly string[] => SPECIALTIES[requireAbility(ability)];

/** "Fighting (Long Blades)". */
export const testName = (ability: string, specialty?: string | null): string =>
  specialty ? `${ability} (${specialty})` : ability;
