import { text } from '../../basics/fields.ts';
import { TEXT_LIMITS } from '../../basics/limits.ts';
import { command } from '../../engine/command.ts';
import { said } from './facts.ts';

export const sendChat = command({
  name: 'sendChat',
  description: 'Says something to the table.',
  who: 'PLAYER',
  kind: 'CHAT',
  input: { text: text(TEXT_LIMITS.chat).min(1, 'must not be empty').describe('The message.') },
  run: (draft, input) => draft.record(said, input),
});
