import { fact } from '../../engine/fact.ts';
import { subjects } from '../../engine/fact-params.ts';
import type { Note } from './schema.ts';

const aNote = subjects<Note>(
  'notes',
  ({ title }) => title,
  ({ gmOnly }) => (gmOnly ? 'HIDDEN' : undefined),
);

const noteFact = (name: string, verb: string) =>
  fact(name, {
    secrecy: 'OPEN',
    params: { note: aNote.one },
    words: ({ note }, { actor }) => `${actor} ${verb} the note ${note.name}`,
  });

export const noteWritten = noteFact('noteWritten', 'writes');
export const noteEdited = noteFact('noteEdited', 'edits');
export const noteDeleted = noteFact('noteDeleted', 'deletes');
