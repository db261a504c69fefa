import { TEXT_LIMITS } from '../basics/limits.ts';
import { refuse, refuseField } from '../basics/refusal.ts';
import type { DiceExpression } from './expression.ts';
import { splitLabel } from './labels.ts';
import { DICE_LIMITS } from './limits.ts';
import { makeDice } from './make.ts';
import { Parser } from './parser.ts';
import { ParseFailure, type DiceError } from './scanner.ts';

export { makeDice, type DiceError, type DiceExpression };

export interface NotationOptions {
  /** Also read pools of six-sided dice written as `4D+2B-1D+3`. */
  poolNotation?: boolean;
  /** Whether a pool's bonus dice beyond its test dice are left out. They are, unless this is false. */
  capBonusDice?: boolean;
}

export type ParsedDice =
  | { ok: true; value: DiceExpression; /** The words that came with the dice, if any did. */ label?: string }
  | { ok: false; error: DiceError };

function tooLong(text: string): ParsedDice {
  const message = `Dice can take ${DICE_LIMITS.characters} characters at most, written out in full.`;
  return {
    ok: false,
    error: { code: 'TOO_LONG', message, position: Math.min(text.length, DICE_LIMITS.characters) },
  };
}

/** Reads dice notation. Whatever it accepts is within the limits and safe to roll. */
export function parseDice(
  text: string,
  { poolNotation = false, capBonusDice = true }: NotationOptions = {},
): ParsedDice {
  if (text.length > DICE_LIMITS.characters) return tooLong(text);
  try {
    const { dice, label } = splitLabel(text);
    const value = new Parser(dice, poolNotation, capBonusDice).parse();
    // The log holds the canonical spelling, which may be longer and has to parse too.
    if (makeDice(value).length > DICE_LIMITS.characters) return tooLong(text);
    return label ? { ok: true, value, label } : { ok: true, value };
  } catch (failure) {
    if (failure instanceof ParseFailure) return { ok: false, error: failure.error };
    throw failure;
  }
}

function place(text: string, position: number): string {
  if (position >= text.length) return 'at the end';
  return `at character ${position + 1}: "${[...text.slice(position, position + 24)].slice(0, 12).join('')}"`;
}

function accept(text: string, options?: NotationOptions): Extract<ParsedDice, { ok: true }> {
  const parsed = parseDice(text, options);
  if (parsed.ok) return parsed;
  const { code, message, position } = parsed.error;
  return refuse(
    code.startsWith('TOO_') ? 'LIMIT_EXCEEDED' : code === 'AMBIGUOUS' ? code : 'BAD_USER_INPUT',
    code === 'EMPTY' || code === 'AMBIGUOUS' ? message : `${message} (Look ${place(text, position)}.)`,
  );
}

/** `parseDice` for commands: bad notation is a refusal that points at the place. */
export const readDice = (text: string, options?: NotationOptions): DiceExpression =>
  accept(text, options).value;

/** `readDice` for a roll, whose label takes in any words that were typed with the dice. */
export function readRoll(
  input: { expression: string; label: string | null },
  options?: NotationOptions,
): { expression: DiceExpression; label: string | null } {
  const parsed = accept(input.expression, options);
  const label = [parsed.label, input.label].filter(Boolean).join(', ');
  if (label.length > TEXT_LIMITS.label)
    refuseField('label', 'TOO_LONG', `can take ${TEXT_LIMITS.label} characters at most`);
  return { expression: parsed.value, label: label || null };
}
