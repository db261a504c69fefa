// All that a feature tells the engine. The engine knows no feature by name.
import type { z } from 'zod';
import type { Command } from './command.ts';
import type { Draft } from './draft.ts';
import type { ChangeEntry, Entry, EntryView } from './entry.ts';
import type { Marks, SessionEvent } from './event.ts';
import type { FactTypes, Reaction } from './fact.ts';
import type { Invariant } from './invariants.ts';
import type { RecordsPart, ValuePart } from './part.ts';
import type { Sight } from './sight.ts';
import type { Part, Parts, SessionState, ViewParts } from './state.ts';
import type { Viewer } from './viewer.ts';
import type { Disclosure } from './viewpoint.ts';

type PartDeclarations = {
  [Key in Part]?: Parts[Key] extends readonly (infer Item extends { id: string })[]
    ? RecordsPart<Item> | ValuePart<Parts[Key]>
    : ValuePart<Parts[Key]>;
};

/** A part of the view that is not stored and never changes. */
export interface DerivedPart {
  schema: z.ZodType;
  from(sight: Sight): unknown;
}

/** How a feature shapes the entries that viewers get. */
export interface EntryHooks {
  /** Whether this viewer gets none of the event's facts. */
  withholdsFacts?(event: SessionEvent, viewer: Viewer): boolean;
  /** Adds the feature's fields to every entry. */
  complete?(entry: Entry, sight: Sight): void;
  /** The entry as one of the feature's own types, if it is one. */
  specialise?(entry: Entry, event: SessionEvent, sight: Sight): EntryView | undefined;
  /** Adds the feature's fields to an entry that is of no feature's type. */
  completeChange?(entry: ChangeEntry, event: SessionEvent): void;
  /** Whether the feature's fields are not the same for every onlooker. */
  differsByViewer?(event: SessionEvent): boolean;
}

export interface Feature {
  /** Its folder's name. */
  name: string;
  parts?: PartDeclarations;
  derived?: { [Key in keyof ViewParts]?: DerivedPart };
  /** What a seat can ask for. Each becomes a mutation. */
  commands?: readonly Command[];
  facts?: FactTypes;
  reactions?: readonly Reaction[];
  disclosures?: readonly Disclosure[];
  invariants?: readonly Invariant[];
  /** The schemas of its fields in `Marks`. */
  marks?: { [Key in keyof Marks]?: z.ZodType };
  entries?: EntryHooks;
  /** Runs before every command, and may refuse it. */
  beforeCommand?(draft: Draft, input: Record<string, unknown>): void;
  /** Runs behind the screen after every command. */
  afterCommand?(draft: Draft, before: SessionState): void;
  /** Refuses a player the undoing of their own entry, if they no longer have the right that they used for it. */
  beforePlayerUndoes?(draft: Draft, event: SessionEvent): void;
}

/** Keeps the types of a feature's commands, which type the client's `send`. */
export const feature = <const Commands extends readonly Command[] = []>(
  declared: Feature & { commands?: Commands },
): Feature & { commands: Commands } => ({ commands: [] as never, ...declared });
