import { id } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import { command } from '../command.ts';
import * as answers from '../procedures/answers.ts';
import { seeksPermission } from '../requests.ts';
import { isGm } from '../viewer.ts';
import { allowRoll } from './permission.ts';

export const closeRequest = command({
  name: 'closeRequest',
  description:
    'Closes a roll request, whether or not everyone has answered. For GMs, and a player who asked to be allowed a roll.',
  who: 'PLAYER',
  kind: 'REQUEST',
  input: { id: id.describe("The request's id.") },
  run(draft, input) {
    const found = draft.find('requests', input.id);
    if (found && seeksPermission(found)) {
      const roller = draft.controlledCharacter(found.characterIds[0] ?? '');
      const verb = isGm(draft.viewer) ? 'declines' : 'withdraws';
      draft.note(`${draft.viewer.name} ${verb} ${found.title} for ${roller.name}`, roller);
    } else if (isGm(draft.viewer))
      draft.noteForGms(`The request for ${draft.get('requests', input.id).title} is closed`);
    else refuse('FORBIDDEN', 'Only a GM can do that.');
    answers.closeRequest(draft, draft.get('requests', input.id));
  },
});

export const requestCommands = [closeRequest, allowRoll] as const;
