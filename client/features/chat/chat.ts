import { cleanText } from '../../../shared/basics/text.ts';
import type { Visibility } from '../../../shared/features/rolls/vocabulary.ts';

const ROLL_COMMANDS = new Map<string, Visibility>([
  ['r', 'PUBLIC'],
  ['roll', 'PUBLIC'],
  ['gr', 'PRIVATE'],
  ['gmroll', 'PRIVATE'],
  ['br', 'BLIND'],
  ['blindroll', 'BLIND'],
  ['sr', 'SECRET'],
  ['selfroll', 'SECRET'],
]);

export type Typed =
  | { text: string }
  | { roll: { expression: string; label?: string; visibility: Visibility } }
  | { error: string };

const COMMAND = /^([/\\⁄∕]+\s*)(gmroll|blindroll|selfroll|roll|[gbs]?r(?=\d|d[\d%f])|[a-z]*)/i;
const DICE = /\b\d*d[\d%f]|\b\d+d\b/i;
/** A whisper, or a hidden roll whose slash was missed or hit the key beside it. */
const MEANT_FOR_FEW = /^[/\\]\s*(w|whisper)\s|^\p{P}?\s*([gbs]r|(gm|blind|self)roll)\s*(\d*d[\d%f]|\d+d\b)/iu;
const HOW_TO_ROLL = 'Roll with /r, or /gr (you and the GM), /br (blind) or /sr (only you).';

/** Full-width letters and signs as plain ones. The length stays. */
const narrowed = (text: string): string => text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));

/** A mistyped command is an error, never a message: it may have been meant as a secret roll. */
export function readChat(typed: string): Typed {
  const text = cleanText(typed).replace(/^[\p{Cf}\s]+/u, '');
  const plain = narrowed(text);
  const [command = '', slash, word = ''] = COMMAND.exec(plain) ?? [];
  const visibility = ROLL_COMMANDS.get(word.toLowerCase());
  if (visibility) {
    const [expression = '', ...label] = text.slice(command.length).split('#');
    return {
      roll: { expression: expression.trim(), label: label.join('#').trim() || undefined, visibility },
    };
  }
  // Some messages start with a slash too, such as "\o/" and "/ shrug".
  const mistyped = (slash === '/' && word !== '') || (slash && DICE.test(plain)) || MEANT_FOR_FEW.test(plain);
  if (!mistyped) return { text };
  return { error: `${word ? `There is no /${word}` : 'Nothing was sent'}. ${HOW_TO_ROLL}` };
}
