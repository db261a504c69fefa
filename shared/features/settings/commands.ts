import { z } from 'zod';
import { editsOf, name, text, withEdits } from '../../basics/fields.ts';
import { startDemoJourney } from '../journey/demo.ts';
import { TEXT_LIMITS } from '../../basics/limits.ts';
import { refuse } from '../../basics/refusal.ts';
import { command } from '../../engine/command.ts';
import { changeEnvironment } from '../weather/change.ts';
import { environment, environmentCondition } from '../weather/schema.ts';
import { settings } from '../../engine/state.ts';
import { EVERYONE } from '../../engine/viewer.ts';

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

export const sendChat = command({
  name: 'sendChat',
  description: 'Says something to the table.',
  who: 'PLAYER',
  kind: 'CHAT',
  input: { text: text(TEXT_LIMITS.chat).min(1, 'must not be empty').describe('The message.') },
  run(draft, input) {
    draft.marks.chat = input.text;
    draft.marks.audience = EVERYONE;
  },
});

export const renameSession = command({
  name: 'renameSession',
  description: 'GM only. Renames the session.',
  who: 'GM',
  kind: 'SETTINGS',
  undoable: true,
  input: { name: name.describe('The new name.') },
  run(draft, input) {
    draft.set('name', input.name);
    draft.note(`The session is now called ${input.name}`);
  },
});

export const setSettings = command({
  name: 'setSettings',
  description: 'GM only. Changes the table settings that are given.',
  who: 'GM',
  kind: 'SETTINGS',
  undoable: true,
  input: editsOf(settings.shape),
  run(draft, input) {
    draft.set('settings', withEdits(draft.state.settings, input));
    draft.note(`Real dice are ${draft.state.settings.realDice ? 'allowed' : 'not allowed'}`);
  },
});

export const loadDemo = command({
  name: 'loadDemo',
  description: 'GM only. Fills an empty session with invented characters and a journey under way.',
  who: 'GM',
  kind: 'SCENE',
  input: {},
  run(draft) {
    if (draft.state.characters.length > 0) refuse('CONFLICT', 'The demo needs a session with no characters.');
    draft.note('The demo table is ready');
    startDemoJourney(draft, draft.game.demo(draft));
  },
});

export const tableCommands = [renameSession, setSettings, loadDemo] as const;
