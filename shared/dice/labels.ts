// The words that people type along with dice: `1d20+5[STR]`, `1d20+5 for initiative` and `1d20+5 # sneak`.
import { cleanLine, foldText } from '../basics/text.ts';
import { ParseFailure } from './scanner.ts';

const BRACKETED = /\[([^[\]]*)\]/g;
const SEPARATOR = /[#\\＃]/;
/** A word after a space, where the dice before it could be complete. */
const WORD = /(?<=[^\s+\-−–*×(]\s+)[("“]?[\p{L}\p{Extended_Pictographic}]\S*/gu;
/** Notation may have spaces in it, as in `4d6 kh3`. What only looks like it, such as `cs>10`, is no label either. */
const NOTATION = /^\(?(?:(?:df|[kd][hl]?|r[ro]?|xo?|[bfp])(?!\p{L})|[a-z]{1,4}[\d<=>])/u;
const ARITHMETIC = /(?:[+*×]|\s-|\bplus|\bminus|\btimes)\s*d?\d|\b\d*d\d/;

const blank = (text: string): string => ' '.repeat(text.length);

/** Where words that follow the dice begin. They must not swallow a part of the sum, as in `2d6 fire + 1d4`. */
function startOfWords(text: string): number {
  const word = [...text.matchAll(WORD)].find(
    ([each]) => !NOTATION.test(each.normalize('NFKC').toLowerCase()),
  );
  if (!word) return text.length;
  if (!ARITHMETIC.test(foldText(text.slice(word.index)))) return word.index;
  throw new ParseFailure({
    code: 'SYNTAX',
    message: 'Put words among dice in square brackets, as in 2d6[fire]+1d4, or all of a label after #.',
    position: word.index,
  });
}

/** Parts the dice from their labels. Spaces stand in for those in brackets, so that positions stay as typed. */
export function splitLabel(typed: string): { dice: string; label: string } {
  const unbracketed = typed.replace(BRACKETED, blank);
  const [formula = ''] = unbracketed.split(SEPARATOR, 1);
  const end = startOfWords(formula);
  const labels = [
    ...[...typed.slice(0, end).matchAll(BRACKETED)].map(([, inside = '']) => inside),
    typed.slice(end, formula.length),
    typed.slice(formula.length + 1),
  ];
  return { dice: formula.slice(0, end), label: labels.map(cleanLine).filter(Boolean).join(', ') };
}
