import { z } from 'zod';
import { seq } from '../../basics/fields.ts';
import { refuse } from '../../basics/refusal.ts';
import { makeDice, readRoll } from '../../dice/notation.ts';
import { rollExpression } from '../../dice/roll.ts';
import { command } from '../../engine/command.ts';
import { notationAt } from './notation.ts';
import { recallRoll } from './recall.ts';
import { rollOptions } from './schema.ts';
import { logRoll, logThrow, newRoll, throwDice } from './throw.ts';

export const rollSeq = seq.describe('The log entry that holds the roll.');

export const rollDice = command({
  name: 'rollDice',
  description: 'Rolls plain dice.',
  who: 'PLAYER',
  kind: 'ROLL',
  input: {
    expression: z
      .string()
      .describe(
        'The dice, such as `2d6+3` or `4d6kh3`. Words after them, or in square brackets, join the label.',
      ),
    ...rollOptions,
  },
  run(draft, input) {
    const { expression: parsed, label } = readRoll(input, notationAt(draft.game, draft.state));
    const expression = makeDice(parsed);
    const { result, proof } = throwDice(draft, input, expression, (die) => rollExpression(parsed, die));
    logThrow(draft, newRoll(draft, { ...input, label }, { expression, ...result, proof, check: null }));
  },
});

export const revealRoll = command({
  name: 'revealRoll',
  description:
    'Shows everyone a roll whose result you can see, as a new entry. A hidden difficulty stays hidden.',
  who: 'PLAYER',
  kind: 'ROLL',
  input: { seq: rollSeq },
  recalls: (input) => input.seq,
  run(draft, input) {
    const roll = recallRoll(draft, input.seq);
    if (roll.visibility === 'PUBLIC' && !roll.check?.characterHidden)
      refuse('ALREADY_DONE', 'Everyone can already see that roll.');
    const check = roll.check && { ...roll.check, characterHidden: false };
    logRoll(draft, { ...roll, check, visibility: 'PUBLIC', revision: 'REVEALED' });
  },
});
