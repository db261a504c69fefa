import { z } from 'zod';
import { ENTRY_KINDS } from '../basics/entry-kinds.ts';
import { choice, id } from '../basics/fields.ts';
import type { Fact } from './fact.ts';

/** The version of stored events and snapshots. A change to either needs a step in `shared/upgrade/`. */
export const FORMAT_VERSION = 2;

/** The `command` of the entry that holds a session's whole state after an upgrade. */
export const CHECKPOINT = 'upgradeSession';

export const entryKind = choice('EntryKind', 'What a log entry is about.', ENTRY_KINDS);

/** One value that an event changed. A side that is absent did not exist. */
const change = z.object({
  path: z.array(z.string()).min(1).max(12),
  before: z.unknown().optional(),
  after: z.unknown().optional(),
  /** Set when it changes only some viewers' screens: their audiences. Nobody else's patch tells of it. */
  seenBy: z.array(z.string()).optional(),
});

/** What every event has, besides its facts and the features' marks. */
export const eventFields = {
  seq: z.int(),
  /** Milliseconds since 1970. */
  at: z.int(),
  kind: entryKind,
  command: z.string(),
  /** Null when the host acted. */
  seatId: id.nullable(),
  seatName: z.string(),
  /** Who gets an entry at all: everyone, the GMs, or one seat's key. Fixed when it is written. */
  audience: z.string(),
  /** The entry that began what this one continues: a roll, or an advance of the clock. */
  threadSeq: z.int().nullable(),
  changes: z.array(change),
  undoable: z.boolean(),
  /** Set when only a GM may undo it: its author acted as one, or has had what they paid for. */
  gmUndoes: z.literal(true).optional(),
  undoes: z.int().optional(),
  /** Set when a checkpoint has taken its place. Its `changes` are then an outline, never applied or undone. */
  beforeUpgrade: z.literal(true).optional(),
};

/** Fields of an event that belong to one feature, which declares them here and in its `marks`. */
export interface Marks {}

export interface SessionEvent extends z.output<z.ZodObject<typeof eventFields>>, Marks {
  /** What happened. The words of the first that a viewer may know are their summary. */
  facts: Fact[];
}
export type Change = z.output<typeof change>;

export const isCheckpoint = ({ command }: SessionEvent): boolean => command === CHECKPOINT;

/** Whether it adds a whole record to one of the state's lists. */
export const addsRecord = ({ path, before }: Change): boolean => path.length === 2 && before === undefined;

export const removesRecord = ({ path, after }: Change): boolean => path.length === 2 && after === undefined;
