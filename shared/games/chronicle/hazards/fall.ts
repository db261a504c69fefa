import Fraction from 'fraction.js';
import { refuse } from '../../../basics/refusal.ts';
import { figure, plural } from '../../../basics/text.ts';
import { exactly } from '../../../features/journey/units.ts';

export const HEIGHT_UNITS = ['YARDS', 'FEET', 'METRES'] as const;
export type HeightUnit = (typeof HEIGHT_UNITS)[number];

const PER_YARD: Record<HeightUnit, Fraction> = {
  YARDS: new Fraction(1),
  FEET: new Fraction(3),
  METRES: new Fraction(9_144, 10_000),
};

export const GREATEST_HEIGHT = 1_000_000;

/** The difficulty of the Agility (Acrobatics) test that softens a fall by a yard for each degree. */
export const SOFTENING_DIFFICULTY = 9;

/** The table's row, before caps or tests. `woundDice` d6 are added to `wounds`. */
export interface Fall {
  damage: number;
  injuries: number;
  wounds: number;
  woundDice: number;
}

export const heightProblem = (height: number): string | null =>
  Number.isFinite(height) && height >= 0 && height <= GREATEST_HEIGHT
    ? null
    : `A fall's height must be from 0 to ${figure(GREATEST_HEIGHT)}.`;

export function wholeYards(height: number, unit: HeightUnit = 'YARDS'): number {
  const problem = heightProblem(height);
  if (problem) refuse(height < 0 ? 'TOO_SMALL' : 'TOO_LARGE', problem);
  return unit === 'YARDS' ? Math.floor(height) : exactly(height).div(PER_YARD[unit]).floor().valueOf();
}

export function fall(height: number, unit: HeightUnit = 'YARDS'): Fall {
  const yards = wholeYards(height, unit);
  const harmless = { damage: 0, injuries: 0, wounds: 0, woundDice: 0 };
  if (yards < 2) return harmless;
  if (yards <= 10) return { ...harmless, damage: yards };
  if (yards <= 20) return { ...harmless, injuries: Math.floor(yards / 2) };
  if (yards <= 30) return { ...harmless, wounds: Math.floor(yards / 2) };
  return { ...harmless, wounds: 10, woundDice: 3 };
}

export function describeFall({ damage, injuries, wounds, woundDice }: Fall): string {
  const parts = [
    damage > 0 && `${damage} damage`,
    injuries > 0 && plural(injuries, 'injury', 'injuries'),
    wounds > 0 && (woundDice > 0 ? `${wounds} + ${woundDice}d6 wounds` : plural(wounds, 'wound')),
  ];
  return parts.filter(Boolean).join(' and ') || 'no harm';
}

/** The row that applies once `degrees` of an Acrobatics test have each taken a yard off. */
export const softenedFall = (height: number, unit: HeightUnit, degrees: number): Fall =>
  fall(Math.max(0, wholeYards(height, unit) - degrees));
