import { id } from '../../basics/fields.ts';
import { command } from '../../engine/command.ts';
import { isGm, requireGm } from '../../engine/viewer.ts';
import { knows } from '../characters/known.ts';
import { controlledCharacter } from '../characters/lookup.ts';
import * as answers from './answers.ts';
import { seeksPermission } from './tally.ts';

export const closeRequest = command({
  name: 'closeRequest',
  description:
    'Closes a roll request, whether or not everyone has answered. For GMs, and a player who asked to be allowed a roll.',
  who: 'PLAYER',
  kind: 'REQUEST',
  input: { id: id.describe("The request's id.") },
  run(draft, input) {
    const found = draft.find('requests', input.id);
    // Before NOT_FOUND, so that a player can't tell a hidden request from none.
    if (!found || !seeksPermission(found) || !found.characterIds.some(knows(draft.state, draft.viewer)))
      requireGm(draft.viewer);
    const request = found ?? draft.get('requests', input.id);
    if (seeksPermission(request)) {
      const roller = controlledCharacter(draft, request.characterIds[0] ?? '');
      const verb = isGm(draft.viewer) ? 'declines' : 'withdraws';
      draft.note(`${draft.viewer.name} ${verb} ${request.title} for ${roller.name}`, roller);
    } else draft.noteForGms(`The request for ${request.title} is closed`);
    answers.closeRequest(draft, request);
  },
});
