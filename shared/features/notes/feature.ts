// Pages of notes, shared or for GMs only.
import { z } from 'zod';
import { feature } from '../../engine/feature.ts';
import { records } from '../../engine/part.ts';
import { OPEN } from '../../engine/secrecy.ts';
import { isGm } from '../../engine/viewer.ts';
import { deleteNote, saveNote } from './commands.ts';
import * as facts from './facts.ts';
import { notesHaveRoom } from './invariants.ts';
import { note, type Note } from './schema.ts';

declare module '../../engine/state.ts' {
  interface PlainParts {
    notes: Note[];
  }
}

export const notesFeature = feature({
  name: 'notes',
  facts,
  parts: {
    notes: records<Note>({
      schema: z.array(note).describe('The notes that the viewer may read.'),
      knownTo: ({ gmOnly }, { viewer }) => !gmOnly || isGm(viewer),
      fields: { id: OPEN, title: OPEN, text: OPEN, gmOnly: OPEN },
      reshapesViews: ['gmOnly'],
      called: ({ title }) => `the note ${title}`,
    }),
  },
  commands: [saveNote, deleteNote],
  invariants: [notesHaveRoom],
});
