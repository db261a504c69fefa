import { z } from 'zod';
import { capitalised } from '../../basics/text.ts';
import { command } from '../../engine/command.ts';
import { editsBetween } from '../../engine/edits/differences.ts';
import { editInput } from '../../engine/edits/input.ts';
import { mergeEdit } from '../../engine/edits/merge.ts';
import { houseRulesChanged } from './facts.ts';

/** Give each rule its label for the log with `called`. */
export const houseRulesCommand = <const Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  rules: z.ZodObject<Shape>,
) =>
  command({
    name,
    description: 'GM only. Changes the house rules that are given.',
    who: 'GM',
    kind: 'SETTINGS',
    undoable: true,
    input: editInput(capitalised(name.replace(/^set/, '')), rules.shape),
    run(draft, input) {
      const before = draft.state.houseRules as object;
      const after = mergeEdit(rules.shape, before, input, draft);
      draft.set('houseRules', after);
      draft.record(houseRulesChanged, { edits: editsBetween(before, after, rules.shape) });
    },
  });
