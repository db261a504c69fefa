import { id, maybe } from '../../basics/fields.ts';
import { refuse } from '../../basics/refusal.ts';
import { command } from '../../engine/command.ts';
import type { Draft } from '../../engine/draft.ts';
import { editExtras } from '../../engine/edits/input.ts';
import { mergeEdit } from '../../engine/edits/merge.ts';
import { requireGm } from '../../engine/viewer.ts';
import { noteDeleted, noteEdited, noteWritten } from './facts.ts';
import { note, type Note } from './schema.ts';

const noteWith = (draft: Draft, id: string): Note =>
  draft.find('notes', id) ?? refuse('NOT_FOUND', 'There is no such note.');

const { id: _id, ...noteFields } = note.shape;

export const saveNote = command({
  name: 'saveNote',
  description: 'Writes a note, or replaces one. Players share the notes that are not for GMs only.',
  who: 'PLAYER',
  kind: 'NOTE',
  undoable: true,
  input: {
    ...noteFields,
    ...editExtras('Note', noteFields),
    id: maybe(id).describe('The note to replace. Left out, it is a new one.'),
    editedFrom: maybe(note.shape.text.unwrap()).describe('The same as `from.text`.'),
  },
  run(draft, { id, from, editedFrom, ...given }) {
    if (given.gmOnly) requireGm(draft.viewer, 'keep a note from the players');
    const old = id ? noteWith(draft, id) : null;
    const edit = { ...given, from: { ...(editedFrom !== null && { text: editedFrom }), ...from } };
    const saved = old ? mergeEdit(noteFields, old, edit, draft) : { ...given, id: draft.newId('note') };
    // Merging must not show players words that the sender has never read.
    if (old?.gmOnly && !saved.gmOnly && saved.text !== given.text)
      refuse(
        'STALE',
        `Another GM has just written in ${old.title}. Save it for GMs only, and read it before you share it.`,
      );
    draft.put('notes', saved);
    draft.record(old ? noteEdited : noteWritten, { note: saved });
  },
});

export const deleteNote = command({
  name: 'deleteNote',
  description: 'Deletes a note.',
  who: 'PLAYER',
  kind: 'NOTE',
  undoable: true,
  input: { id: id.describe("The note's id.") },
  run(draft, input) {
    draft.record(noteDeleted, { note: noteWith(draft, input.id) });
    draft.remove('notes', input.id);
  },
});
