import { editsOf, name, withEdits } from '../../basics/fields.ts';
import { command } from '../../engine/command.ts';
import { sessionRenamed, settingsChanged } from './facts.ts';
import { tableSettings } from './schema.ts';

export const renameSession = command({
  name: 'renameSession',
  description: 'GM only. Renames the session.',
  who: 'GM',
  kind: 'SETTINGS',
  undoable: true,
  input: { name: name.describe('The new name.') },
  run(draft, input) {
    draft.set('name', input.name);
    draft.record(sessionRenamed, input);
  },
});

export const setSettings = command({
  name: 'setSettings',
  description: 'GM only. Changes the table settings that are given.',
  who: 'GM',
  kind: 'SETTINGS',
  undoable: true,
  input: editsOf(tableSettings.shape),
  run(draft, input) {
    draft.set('settings', withEdits(draft.state.settings, input));
    draft.record(settingsChanged, { settings: draft.state.settings });
  },
});
