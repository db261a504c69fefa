import { PROBLEMS } from '../../shared/basics/problems.ts';

export interface NumberRules {
  min: number;
  max: number;
  whole: boolean;
  /** Whether a sign means nothing, as on a penalty, which books print as either 3 or −3. */
  unsigned?: boolean;
}

const GROUPED = /^[+-]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$/;
const PLAIN = /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/;

/** A number as people type or paste it, with any minus sign, a decimal comma or grouped thousands. */
export function readNumber(
  typed: string,
  { min, max, whole, unsigned }: NumberRules,
): { value: number } | { problem: string } {
  let text = typed.normalize('NFKC').replace(/[\s\p{Cf}]/gu, '');
  text = text.replace(/^[−\p{Pd}]/u, unsigned ? '' : '-');
  if (text === '') return { problem: PROBLEMS.empty };
  if (GROUPED.test(text)) {
    const digits = text.replace(/[.,]/g, '');
    const couldBeFraction = text.length - digits.length === 1;
    if (!couldBeFraction || (whole && text.includes(','))) text = digits;
    else if (text.includes(',')) return { problem: `type either ${digits} or ${text.replace(',', '.')}` };
    else if (whole) return { problem: `type it without the dot, if you mean ${digits}` };
  }
  if (!PLAIN.test(text)) return { problem: PROBLEMS.notNumber };
  const value = Number(text.replace(',', '.')) || 0;
  if (whole && !Number.isInteger(value)) return { problem: PROBLEMS.notWhole };
  if (value < min) return { problem: PROBLEMS.below(min) };
  return value > max ? { problem: PROBLEMS.above(max) } : { value };
}
