import { cleanLine } from '../../../shared/basics/text.ts';

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** The first ending that fits gives the singular. */
const PLURALS: [RegExp, string][] = [
  [/men$/i, 'man'],
  [/(?<=kni|wi)ves$/i, 'fe'],
  [/(?<=l|thie|dwar)ves$/i, 'f'],
  [/(?<!zomb)ies$/i, 'y'],
  [/(?<=ss|x|ch|sh)es$/i, ''],
  [/(?<![su])s$/i, ''],
];

function singular(noun: string): string {
  const [ending, replacement] = PLURALS.find(([each]) => each.test(noun)) ?? ['', ''];
  return noun.replace(ending, replacement);
}

/** Reads "Three guards" or "3 men-at-arms" as a number and the name of one. */
export function readGroup(typed: string): { count: number; name: string } | null {
  const [, number = '', noun = '', rest = ''] =
    /^(\w+) (?:[x×] )?(.+?)([ -](?:of|at|in|with)[ -].+)?$/i.exec(cleanLine(typed)) ?? [];
  const count = /^\d+$/.test(number) ? Number(number) : NUMBERS.indexOf(number.toLowerCase());
  if (count < 2) return null;
  return { count, name: singular(noun).replace(/^./u, (first) => first.toUpperCase()) + rest };
}
