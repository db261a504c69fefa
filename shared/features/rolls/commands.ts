import { z } from 'zod';
import { inHindsight } from '../checks/hindsight.ts';
import { extraInfluences, withWaived } from '../checks/plan.ts';
import { circumstances } from './check-schema.ts';
import { makeDice, readRoll } from '../../dice/notation.ts';
import { rollExpression } from '../../dice/roll.ts';
import { list, maybe, name, seq } from '../../basics/fields.ts';
import { LIMITS } from '../../basics/limits.ts';
import { refuse } from '../../basics/refusal.ts';
import { command } from '../../engine/command.ts';
import { notationAt } from './notation.ts';
import { recallCheck, rejudge } from '../checks/roll.ts';
import { logRoll, newRoll, throwDice } from './throw.ts';
import { recallRoll } from '../../engine/threads.ts';
import { rollOptions } from './schema.ts';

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
    logRoll(draft, newRoll(draft, { ...input, label }, { expression, ...result, proof, check: null }));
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

export const amendRoll = command({
  name: 'amendRoll',
  description:
    'GM only. Judges the same faces again after a correction, as a new entry. Both stay in the log.',
  who: 'GM',
  kind: 'ROLL',
  input: {
    seq: rollSeq,
    waive: maybe(circumstances.waive.unwrap()).describe('If given, exactly these adjustments are set aside.'),
    extras: circumstances.extras,
    conditions: list(name, 10).describe('Conditions that the roller had.'),
    targetConditions: list(name, 10).describe('Conditions that the target had, such as cover.'),
  },
  recalls: (input) => input.seq,
  run(draft, input) {
    const roll = recallCheck(draft, input.seq);
    const { adjustments } = roll.check;
    const waive = input.waive ?? adjustments.filter(({ waived }) => waived).map(({ id }) => id);
    const left = { ...roll.check, adjustments: withWaived(adjustments, waive) };
    const { replacedIds, ...hindsight } = inHindsight(draft.game, draft.state, left, input);
    const added = [
      ...hindsight.added,
      ...extraInfluences(draft.game, input.extras, { name: '', isGm: true }),
    ];
    if (added.length + replacedIds.length === 0 && input.waive === null)
      refuse('NO_EFFECT', 'That changes nothing in this roll. Add a modifier, or waive an adjustment.');
    if (adjustments.length + added.length > LIMITS.adjustments)
      refuse('TOO_MANY', `A roll has at most ${LIMITS.adjustments} adjustments.`);
    draft.note(`${draft.viewer.name} amends it`);
    rejudge(draft, roll, added, [...waive, ...replacedIds]);
  },
});
