import { z } from 'zod';
import { editsOf, withEdits } from '../../basics/fields.ts';
import { command } from '../../engine/command.ts';
import { changeEnvironment } from './change.ts';
import { environment, environmentCondition } from './schema.ts';

export const setEnvironment = command({
  name: 'setEnvironment',
  description: "GM only. Replaces the list of conditions; the environment's other fields stay unless given.",
  who: 'GM',
  kind: 'ENVIRONMENT',
  undoable: true,
  input: {
    ...editsOf(environment.shape),
    conditions: z.array(environmentCondition).max(20).describe('The conditions that hold from now on.'),
  },
  run: (draft, input) => changeEnvironment(draft, withEdits(draft.state.environment, input)),
});
