// Lists for the selects.
import { ABILITIES, sameName, usualSpecialties } from '../../../shared/games/chronicle/abilities.ts';
import { abilityOf } from '../../../shared/games/chronicle/sheet.ts';
import { DIFFICULTIES, difficultyName } from '../../../shared/games/chronicle/tables.ts';
import type { Sheet } from '../../../shared/games/chronicle/types.ts';
import type { Choice } from '../../ui/types.ts';

/** The 19, and the tongues that these sheets have. */
export const abilityNames = (...sheets: Sheet[]): string[] =>
  [
    ...new Set([...ABILITIES, ...sheets.flatMap(({ abilities }) => abilities.map(({ name }) => name))]),
  ].sort();

/** The usual ones, then the sheet's own. */
export function specialtyNames(sheet: Sheet | null, ability: string): string[] {
  const own = sheet ? abilityOf(sheet, ability).specialties.map(({ name }) => name) : [];
  const usual = usualSpecialties(ability).map((name) => own.find((each) => sameName(each, name)) ?? name);
  return [...new Set([...usual, ...own])];
}

export const optionsOf = <Value extends string | number>(values: readonly Value[]): Choice<Value>[] =>
  values.map((value) => ({ value, label: String(value) }));

export const orNone = (label: string, options: Choice<string>[]): Choice<string | null>[] => [
  { value: null, label },
  ...options,
];

/** The named steps, with the present number among them. */
export const difficultyOptions = (present: number): Choice<number>[] =>
  [...new Set([...DIFFICULTIES.map(({ target }) => target), present])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: difficultyName(value) }));
