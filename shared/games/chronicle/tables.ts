import { HIGHEST_RANK, type Ability } from './abilities.ts';

export const DIFFICULTIES = [
  { name: 'Automatic', target: 0 },
  { name: 'Easy', target: 3 },
  { name: 'Routine', target: 6 },
  { name: 'Challenging', target: 9 },
  { name: 'Formidable', target: 12 },
  { name: 'Hard', target: 15 },
  { name: 'Very Hard', target: 18 },
  { name: 'Heroic', target: 21 },
] as const;

export const DEFAULT_DIFFICULTY = 9;
export const HIGHEST_DIFFICULTY = 999;
const HEROIC = 21;

/** "Challenging (9)", or the bare number between two steps. Anything from 21 up is Heroic. */
export function difficultyName(difficulty: number): string {
  const step = DIFFICULTIES.find(({ target }) => target === Math.min(difficulty, HEROIC));
  return step ? `${step.name} (${difficulty})` : `${difficulty}`;
}

/** The lowest rank whose unmodified dice can reach a difficulty. It is a hint, and never blocks a roll. */
export const minimumRank = (difficulty: number): number => Math.max(1, Math.ceil(difficulty / 6));

export const DEGREES = [
  { degrees: 1, name: 'Marginal', margin: 0 },
  { degrees: 2, name: 'Great', margin: 5 },
  { degrees: 3, name: 'Incredible', margin: 10 },
  { degrees: 4, name: 'Astonishing', margin: 15 },
] as const;

/** Missing by this much or more is a critical failure. */
export const CRITICAL_MISS = 5;

export const degreesOf = (margin: number): number =>
  DEGREES.findLast((row) => margin >= row.margin)?.degrees ?? 0;

/** The highest difficulty that a rank passes without a roll, or null if it passes none. */
export function automaticUpTo(rank: number, underPressure: boolean): number | null {
  if (rank < (underPressure ? 2 : 1)) return null;
  return 3 * Math.floor(((underPressure ? 1 : 2) * rank) / 3);
}

/** The rating comes off influence received. The modifiers apply to the holder's own results. */
export const DISPOSITIONS = [
  { code: 'AFFECTIONATE', rating: 1, deception: -2, persuasion: 5 },
  { code: 'FRIENDLY', rating: 2, deception: -1, persuasion: 3 },
  { code: 'AMIABLE', rating: 3, deception: 0, persuasion: 1 },
  { code: 'INDIFFERENT', rating: 4, deception: 0, persuasion: 0 },
  { code: 'DISLIKE', rating: 5, deception: 1, persuasion: -2 },
  { code: 'UNFRIENDLY', rating: 6, deception: 2, persuasion: -4 },
  { code: 'MALICIOUS', rating: 7, deception: 3, persuasion: -6 },
] as const;

export const INDIFFERENT = DISPOSITIONS[3];

export const dispositionOf = (code: string): (typeof DISPOSITIONS)[number] =>
  DISPOSITIONS.find((each) => each.code === code) ?? INDIFFERENT;

/** House rule: the ability whose rank is a technique's influence. Any other uses the ability rolled. */
export const TECHNIQUES: ReadonlyMap<string, Ability> = new Map([
  ['Bargain', 'Cunning'],
  ['Charm', 'Persuasion'],
  ['Convince', 'Will'],
  ['Incite', 'Cunning'],
  ['Intimidate', 'Will'],
  ['Seduce', 'Persuasion'],
  ['Taunt', 'Awareness'],
]);

export const assistanceOf = (helperRank: number): number => Math.max(1, Math.floor(helperRank / 2));

export const RANKS = Array.from({ length: HIGHEST_RANK }, (_, index) => index + 1);
