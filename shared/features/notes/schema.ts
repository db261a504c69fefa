import { z } from 'zod';
import { flag, id, name, object, text } from '../../basics/fields.ts';
import { TEXT_LIMITS } from '../../basics/limits.ts';

export const note = object('Note', 'A page of notes.', {
  id: id.describe("The note's id."),
  title: name.describe('Its title.'),
  text: text(TEXT_LIMITS.notes).default('').describe('Its text.'),
  gmOnly: flag().describe('Whether only GMs see it.'),
});

export type Note = z.output<typeof note>;
