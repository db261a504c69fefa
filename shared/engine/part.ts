// How a feature declares a part of the state: its schema, who may see what of it, and what a view adds.
import type { z } from 'zod';
import { byField, type FieldSecrecy, type Rule, type Secrecy } from './secrecy.ts';
import type { Sight } from './sight.ts';

/** For a view that is more, or less, than what the viewer may see of the stored value. */
interface Shown<Value> {
  schema: z.ZodType;
  /** `seen` has had its secrets taken out. `whole` has not, so what is worked out from it is disclosed. */
  from(seen: Value, sight: Sight, whole: Value): unknown;
}

interface Declaration<Value> {
  /** Left out, a view has what the viewer may see of it. Null keeps it out of every view. */
  view?: Shown<Value> | null;
  /** Whether other parts' views depend on it, or on these of its fields. A change then sends the whole view. */
  reshapesViews?: true | readonly (keyof Value & string)[];
  /** Set on a part that remembers dice. An undo leaves it as it is, so that nobody rolls again by undoing. */
  neverUndone?: true;
  /**
   * What a refusal calls it: "the journey", "the note Clues". `path` leads to the value in question inside it.
   * Left out, it goes by the part's name.
   */
  called?(seen: Value, path: readonly string[], sight: Sight): string;
}

export interface ValuePart<Value = unknown> extends Declaration<Value> {
  schema: z.ZodType;
  /** Logs are replayed from it, so it is part of the format. */
  initial: Value;
  secrecy: Secrecy<Value>;
}

interface RecordsDeclaration<Item> extends Declaration<Item> {
  schema: z.ZodArray;
  /** How many one session holds, hidden ones included. No command, undo or import goes past it. */
  limit?: number;
  /** Who knows that a record exists. For anyone else, whatever refers to it is left out too. */
  knownTo: Rule<Item>;
  fields: FieldSecrecy<Item>;
}

export interface RecordsPart<Item = unknown> extends RecordsDeclaration<Item> {
  initial: [];
  secrecy: Secrecy<Item>;
}

/** A part that is sent whole. */
export const value = <Value>(declared: ValuePart<Value>): ValuePart<Value> => declared;

/** A list of records with ids, which are sent one by one. */
export const records = <Item extends { id: string }>(
  declared: RecordsDeclaration<Item>,
): RecordsPart<Item> => ({ ...declared, initial: [], secrecy: byField(declared.fields) });

/** A declaration as the engine reads it, without the type of its values. */
export interface AnyPart {
  schema: z.ZodType;
  initial: unknown;
  secrecy: Secrecy<never>;
  view?: Shown<never> | null;
  reshapesViews?: true | readonly string[];
  neverUndone?: true;
  called?(seen: never, path: readonly string[], sight: Sight): string;
  limit?: number;
  knownTo?: Rule<never>;
  fields?: Readonly<Record<string, Secrecy<never, never>>>;
}
