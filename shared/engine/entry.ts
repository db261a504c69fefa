// The shape of a log entry as a viewer is given it. Each feature adds its own fields and types to the interfaces.
import { z } from 'zod';
import { id, named } from '../basics/fields.ts';
import { entryKind } from './event.ts';
import type { FactView } from './fact.ts';
import type { ViewPatch } from './patch.ts';

export const entryFields = {
  seq: z.int().describe("Position in the session's log. It only rises."),
  at: named('DateTime', '', z.string()).describe('When it happened.'),
  kind: entryKind.describe('What it is about.'),
  seatId: id.nullable().describe('The seat that acted. Null when the host did.'),
  seatName: z.string().describe("That seat's name at the time."),
  summary: z.string().describe('What happened, in one line. Empty if the viewer sees only its effect.'),
  details: z.array(z.string()).describe('What else happened, a line each.'),
  threadSeq: z.int().nullable().describe('The roll or advance of the clock that it continues.'),
  undoable: z
    .boolean()
    .describe('Whether its author or a GM may try to undo it. If only a GM may, only GMs are told.'),
};

export const changeFields = {
  addedIds: z.array(id).describe('The ids of what it added, such as new characters.'),
  undoes: z.int().nullable().describe('The entry that it undoes.'),
};

export type Shaped<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** What every entry has. */
export interface Entry extends Shaped<typeof entryFields> {
  /** What happened, as far as the viewer may know. `summary` and `details` are their words. */
  facts: FactView[];
  /** The viewer's present view of what the entry touched. */
  patch: ViewPatch;
}

export interface ChangeEntry extends Entry, Shaped<typeof changeFields> {
  __typename: 'TableChange';
}

export interface EntryTypes {
  TableChange: ChangeEntry;
}

export type EntryView = EntryTypes[keyof EntryTypes];
