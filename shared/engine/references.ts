// A schema declares which of its ids point at records. Views, deletions and the invariants all follow from that.
import { z } from 'zod';
import { id, named, typeNames } from '../basics/fields.ts';
import { itemId } from './edits/fields.ts';
import type { Game } from './game.ts';

/**
 * What becomes of an id when its record is deleted.
 * - DROP: the list item or record that holds it goes too.
 * - CLEAR: it becomes null.
 * - KEEP: it stays, as a memory of the past.
 * - `refuse`: the record can't be deleted. The refusal is the record's name and then these words.
 */
type WhenDeleted = 'DROP' | 'CLEAR' | 'KEEP' | { refuse: string };

export interface Reference {
  /** The part of the state that holds the record. */
  to: string;
  /** Whether it is null for a viewer who doesn't know of the record. If not, they don't see what holds it either. */
  loose: boolean;
  whenDeleted: WhenDeleted;
}

const references = z.registry<Reference>();

const anId = () => named('ID', '', id.clone(id.def));

/** The id of a record. Without that record, the list item that holds the id goes too. */
export const ref = (to: string, whenDeleted: Exclude<WhenDeleted, 'CLEAR'> = 'DROP') =>
  anId().register(references, { to, loose: false, whenDeleted });

/** The id of a record, or null. Without that record it is null, and whatever holds it stays. */
export const looseRef = (to: string, whenDeleted: WhenDeleted = 'CLEAR') =>
  anId().register(references, { to, loose: true, whenDeleted }).nullable();

/** The id of an item inside a record, such as a weapon or an applied condition. Its reader must cope if it is gone. */
export const itemRef = named('ID', '', itemId.clone(itemId.def));

export const referenceOf = (schema: z.core.$ZodType): Reference | undefined => references.get(schema);

/** What is left of a value that can't stand without a record. */
export const GONE = Symbol('gone');

/** Says what is to stand in an id's place. */
export type Visit = (reference: Reference, id: string) => string | null | typeof GONE;

/** Leaves out what refers to records that a viewer doesn't know of. */
export const hidingUnknown =
  (sight: { knows(collection: string, id: string): boolean }): Visit =>
  ({ to, loose }, id) => {
    if (sight.knows(to, id)) return id;
    return loose ? null : GONE;
  };

/** Lets go of records that have been deleted, as each reference declares. */
export const droppingDeleted =
  (exists: (collection: string, id: string) => boolean): Visit =>
  ({ to, whenDeleted }, id) => {
    if (exists(to, id)) return id;
    if (whenDeleted === 'CLEAR') return null;
    return whenDeleted === 'DROP' ? GONE : id;
  };

/** The references that one schema declares. */
export interface References {
  /** The collections that they point at. */
  targets: ReadonlySet<string>;
  /** Gives the value with each id as `visit` has it: the very same value if none changes, and perhaps GONE. */
  rewrite(value: unknown, visit: Visit): unknown;
}

type Rewrite = References['rewrite'];

const joining = (inner: readonly References[], rewrite: Rewrite): References | null =>
  inner.length > 0 ? { targets: new Set(inner.flatMap(({ targets }) => [...targets])), rewrite } : null;

function inList({ element }: z.ZodArray, game: Game): References | null {
  const inner = referencesIn(element, game);
  return (
    inner &&
    joining([inner], (value, visit) => {
      const items = value as unknown[];
      const left = items.map((item) => inner.rewrite(item, visit));
      return left.every((item, place) => item === items[place])
        ? items
        : left.filter((item) => item !== GONE);
    })
  );
}

function inFields({ shape }: z.ZodObject, game: Game): References | null {
  const fields = Object.entries(shape).flatMap(([key, field]) => {
    const inner = referencesIn(field, game);
    return inner ? [{ key, ...inner }] : [];
  });
  return joining(fields, (value, visit) => {
    let holder = value as Record<string, unknown>;
    for (const { key, rewrite } of fields) {
      const left = rewrite(holder[key], visit);
      if (left === GONE) return GONE;
      if (left !== holder[key]) holder = { ...holder, [key]: left };
    }
    return holder;
  });
}

/** Two options may use one field for different things, so a tagged union is followed by its tag. */
function inOptions(union: z.ZodUnion, game: Game): References | null {
  const tag = union instanceof z.ZodDiscriminatedUnion ? union.def.discriminator : undefined;
  const options = union.options.flatMap((option) => {
    const inner = referencesIn(option, game);
    const tagSchema: z.ZodType | undefined = tag && (option as z.ZodObject).shape?.[tag];
    const fits = (value: unknown) =>
      !tag || !tagSchema || tagSchema.safeParse((value as Record<string, unknown>)[tag]).success;
    return inner ? [{ fits, ...inner }] : [];
  });
  return joining(options, (value, visit) =>
    options.reduce(
      (left, { fits, rewrite }) => (left !== GONE && fits(left) ? rewrite(left, visit) : left),
      value,
    ),
  );
}

const WRAPPERS = [z.ZodOptional, z.ZodNullable, z.ZodDefault, z.ZodPrefault];

function compile(schema: z.core.$ZodType, game: Game): References | null {
  const reference = references.get(schema);
  if (reference)
    return { targets: new Set([reference.to]), rewrite: (value, visit) => visit(reference, value as string) };
  const slot = typeNames.get(schema)?.slot;
  if (slot) return referencesIn(game.schemas[slot], game);
  if (schema instanceof z.ZodPipe) return referencesIn(schema.out, game) ?? referencesIn(schema.in, game);
  if (schema instanceof z.ZodArray) return inList(schema, game);
  if (schema instanceof z.ZodObject) return inFields(schema, game);
  if (schema instanceof z.ZodUnion) return inOptions(schema, game);
  const wraps = WRAPPERS.some((kind) => schema instanceof kind);
  return wraps ? referencesIn((schema as z.ZodOptional).unwrap(), game) : null;
}

const compiled = new WeakMap<Game, Map<z.core.$ZodType, References | null>>();

/** Null for a schema that declares no reference. It visits only the fields that do. */
export function referencesIn(schema: z.core.$ZodType, game: Game): References | null {
  const cached = compiled.get(game)?.get(schema);
  if (cached !== undefined) return cached;
  const found = compile(schema, game);
  const rewrite: Rewrite = (value, visit) => (value == null ? value : found?.rewrite(value, visit));
  const whole = found && { ...found, rewrite };
  compiled.set(
    game,
    (compiled.get(game) ?? new Map<z.core.$ZodType, References | null>()).set(schema, whole),
  );
  return whole;
}

export type Target = [collection: string, id: string];

const targetsHeld = new WeakMap<object, Target[]>();

/** The records that a value refers to. No value is changed in place, so each is searched once. */
export function targetsOf(value: unknown, { rewrite }: References): readonly Target[] {
  const isHolder = typeof value === 'object' && value !== null;
  const known = isHolder ? targetsHeld.get(value) : undefined;
  if (known) return known;
  const targets: Target[] = [];
  rewrite(value, ({ to }, id) => {
    targets.push([to, id]);
    return id;
  });
  if (isHolder) targetsHeld.set(value, targets);
  return targets;
}
