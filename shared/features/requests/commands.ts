import { id } from '../../basics/fields.ts';
import { command } from '../../engine/command.ts';
import { isGm, requireGm } from '../../engine/viewer.ts';
import { controlledCharacter } from '../characters/lookup.ts';
import * as answers from './answers.ts';
import { askerOf } from './cause-types.ts';
import { requestClosed, requestDropped } from './facts.ts';
import { subjectOf } from './subject.ts';

export const closeRequest = command({
  name: 'closeRequest',
  description:
    'Closes a roll request, whether or not everyone has answered. For GMs, and a player who asked to be allowed a roll.',
  who: 'PLAYER',
  kind: 'REQUEST',
  input: { id: id.describe("The request's id.") },
  run(draft, input) {
    const request = draft.find('requests', input.id);
    const isAskedByPlayer = request && askerOf(draft, request) !== null;
    if (!isAskedByPlayer) requireGm(draft.viewer);
    const closing = request ?? draft.get('requests', input.id);
    if (isAskedByPlayer) {
      const character = controlledCharacter(draft, closing.characterIds[0] ?? '');
      draft.record(requestDropped, {
        request: subjectOf(draft, closing),
        character,
        withdrawn: !isGm(draft.viewer),
      });
    } else draft.record(requestClosed, { request: subjectOf(draft, closing) });
    answers.closeRequest(draft, closing);
  },
});
