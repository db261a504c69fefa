import { sentenceCase } from '../../basics/text.ts';

export const LEVELS = ['EASY', 'MODERATE', 'HARD', 'SEVERE', 'EXTREME'] as const;
export type Level = (typeof LEVELS)[number];

export const LADDER_ENDS = ['TRIVIAL', 'IMPOSSIBLE'] as const;
export type LadderEnd = (typeof LADDER_ENDS)[number];

export const OUTCOMES = ['GLITCH', 'FADE', 'SUCCESS', 'COOL_SUCCESS'] as const;
export type OutcomeCode = (typeof OUTCOMES)[number];

export const TARGETS: Record<Level, number> = { EASY: 8, MODERATE: 14, HARD: 20, SEVERE: 26, EXTREME: 32 };

/** The distance between two levels, and the width of the Fade and Success bands. */
export const BAND = 6;

export const levelName = (level: Level): string => `${sentenceCase(level)} (${TARGETS[level]})`;

/** Moves along a list and stops at its ends. */
export const stepAlong = <Item>(items: readonly Item[], from: Item, steps: number): Item =>
  items[Math.min(Math.max(items.indexOf(from) + steps, 0), items.length - 1)] ?? from;

export function climb(base: Level, steps: number): { level: Level; offLadder: LadderEnd | null } {
  const place = LEVELS.indexOf(base) + steps;
  const offLadder = place < 0 ? 'TRIVIAL' : place >= LEVELS.length ? 'IMPOSSIBLE' : null;
  return { level: stepAlong(LEVELS, base, steps), offLadder };
}

export const bandOf = (total: number, target: number): OutcomeCode =>
  stepAlong(OUTCOMES, 'SUCCESS', Math.floor((total - target) / BAND));

/** The level for a bare number, such as the save of a GM's own condition. A tie goes to the easier one. */
export const levelNearest = (target: number): Level =>
  LEVELS.find((level) => target <= TARGETS[level] + BAND / 2) ?? 'EXTREME';
