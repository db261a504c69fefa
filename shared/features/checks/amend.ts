import { list, maybe, name } from '../../basics/fields.ts';
import { LIMITS } from '../../basics/limits.ts';
import { refuse } from '../../basics/refusal.ts';
import { command } from '../../engine/command.ts';
import { circumstances } from '../rolls/check-schema.ts';
import { rollSeq } from '../rolls/commands.ts';
import { inHindsight } from './hindsight.ts';
import { extraInfluences, withWaived } from './plan.ts';
import { recallCheck, rejudge } from './roll.ts';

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
