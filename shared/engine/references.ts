// A schema declares which of its ids point at records. Views, deletions and the invariants all follow from that.
import { z } from 'zod';
import { id, named, typeNames } from '../basics/fields.ts';
import type { Game } from './game.ts';

interface Reference {
  /** The part of the state that holds the record. */
  to: string;
  loose: boolean;
}

const references = z.registry<Reference>();

const declare = (reference: Reference) => named('ID', '', id.clone(id.def)).register(references, reference);

/** The id of a record. Without that record, the list item that holds the id goes too. */
export const ref = (to: string) => declare({ to, loose: false });

/** The id of a record, or null. Without that record it is null, and whatever holds it stays. */
export const looseRef = (to: string) => declare({ to, loose: true }).nullable();

/** What is left of a value that can't stand without a record. */
export const GONE = Symbol('gone');

export type IsMissing = (collection: string, id: string) => boolean;

/** Gives a value without what refers to missing records: the very same value if nothing does, and perhaps GONE. */
export type Prune = (value: unknown, isMissing: IsMissing) => unknown;

const pruneId =
  ({ to, loose }: Reference): Prune =>
  (value, isMissing) => {
    if (!isMissing(to, value as string)) return value;
    return loose ? null : GONE;
  };

const pruneList =
  (prune: Prune): Prune =>
  (value, isMissing) => {
    const items = value as unknown[];
    const pruned = items.map((item) => prune(item, isMissing));
    return pruned.every((item, place) => item === items[place])
      ? items
      : pruned.filter((item) => item !== GONE);
  };

const pruneFields =
  (fields: [string, Prune][]): Prune =>
  (value, isMissing) => {
    let holder = value as Record<string, unknown>;
    for (const [key, prune] of fields) {
      const pruned = prune(holder[key], isMissing);
      if (pruned === GONE) return GONE;
      if (pruned !== holder[key]) holder = { ...holder, [key]: pruned };
    }
    return holder;
  };

const pruneByAny =
  (options: Prune[]): Prune =>
  (value, isMissing) =>
    options.reduce((left, prune) => (left === GONE ? GONE : prune(left, isMissing)), value);

function compile(schema: z.core.$ZodType, game: Game): Prune | null {
  const reference = references.get(schema);
  if (reference) return pruneId(reference);
  const slot = typeNames.get(schema)?.slot;
  if (slot) return prunerOf(game.schemas[slot], game);
  if (schema instanceof z.ZodPipe) return prunerOf(schema.out, game) ?? prunerOf(schema.in, game);
  if (schema instanceof z.ZodArray) {
    const prune = prunerOf(schema.element, game);
    return prune && pruneList(prune);
  }
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries(schema.shape).flatMap(([key, field]): [string, Prune][] => {
      const prune = prunerOf(field, game);
      return prune ? [[key, prune]] : [];
    });
    return fields.length > 0 ? pruneFields(fields) : null;
  }
  if (schema instanceof z.ZodUnion) {
    const options = schema.options.flatMap((option) => prunerOf(option, game) ?? []);
    return options.length > 0 ? pruneByAny(options) : null;
  }
  const wraps = [z.ZodOptional, z.ZodNullable, z.ZodDefault, z.ZodPrefault].some(
    (kind) => schema instanceof kind,
  );
  return wraps ? prunerOf((schema as z.ZodOptional).unwrap(), game) : null;
}

const pruners = new WeakMap<Game, Map<z.core.$ZodType, Prune | null>>();

/** Null for a schema that declares no reference. It visits only the fields that do. */
export function prunerOf(schema: z.core.$ZodType, game: Game): Prune | null {
  const known = pruners.get(game) ?? new Map<z.core.$ZodType, Prune | null>();
  if (!known.has(schema)) {
    const prune = compile(schema, game);
    known.set(schema, prune && ((value, isMissing) => (value == null ? value : prune(value, isMissing))));
    pruners.set(game, known);
  }
  return known.get(schema) ?? null;
}
