// GraphQL types from the rules package's schemas, so that a field is declared and described once.
import type { EnumRef, FieldMap, InputFieldMap, InputObjectRef, ObjectRef } from '@pothos/core';
import { z } from 'zod';
import { typeNames, type GameSlot, type TypeName } from '../../shared/basics/fields.ts';
import { GAMES } from '../../shared/session.ts';
import { builder, type Types } from './builder.ts';
import { gameAt } from './game-tag.ts';

type Schema = z.core.$ZodType;
type Side = 'input' | 'output';

interface Unwrapped {
  bare: Schema;
  nullable: boolean;
  defaultValue?: unknown;
  description?: string;
}

function unwrap(schema: Schema, side: Side): Unwrapped {
  const own = z.globalRegistry.get(schema)?.description;
  const through = (inner: Schema, more?: Partial<Unwrapped>): Unwrapped => ({
    ...unwrap(inner, side),
    ...more,
    ...(own && { description: own }),
  });
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable)
    return through(schema.unwrap(), { nullable: true });
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)
    return through(schema.unwrap(), { defaultValue: schema.def.defaultValue ?? undefined });
  if (schema instanceof z.ZodPipe) return through(side === 'input' ? schema.in : schema.out);
  return { bare: schema, nullable: false, description: own };
}

const made = new Map<string, { description: string; ref: unknown }>();

/** Zod copies a schema each time that it is described, so one is known by its name and description. */
function once<Ref>(name: string, description: string, make: () => Ref): Ref {
  const known = made.get(name) ?? { description, ref: make() };
  if (known.description !== description) throw new Error(`Two schemas are named ${name}.`);
  made.set(name, known);
  return known.ref as Ref;
}

function nameOf(schema: Schema): TypeName {
  const name = typeNames.get(schema);
  if (!name) throw new Error(`Name this ${schema._zod.def.type} with object(), choice() or named().`);
  return name;
}

export function enumType<Enum extends z.ZodEnum>(schema: Enum): EnumRef<Types, z.output<Enum>> {
  const { name, description } = nameOf(schema);
  return once(
    name,
    description,
    () => builder.enumType(name, { description, values: schema.options.map(String) }) as never,
  );
}

/** GraphQL has no empty type, though a game may have no house rules. */
const withAField = (shape: z.ZodRawShape): z.ZodRawShape =>
  Object.keys(shape).length > 0 ? shape : { _: z.boolean().nullable().describe('Always null.') };

export function outputType<Shaped extends z.ZodObject>(schema: Shaped): ObjectRef<Types, z.output<Shaped>> {
  const { name, description } = nameOf(schema);
  return once(name, description, () =>
    builder
      .objectRef<z.output<Shaped>>(name)
      .implement({ description, fields: (t) => outputFields(t, withAField(schema.shape)) }),
  );
}

/** Named after the schema, with `Input` added. Pass the value through `readInput` to check and clean it. */
export function inputType<Shaped extends z.ZodObject>(
  schema: Shaped,
): InputObjectRef<Types, z.input<Shaped>> {
  const { name, description } = nameOf(schema);
  return once(`${name}Input`, description, () =>
    builder.inputType(`${name}Input`, { description, fields: (t) => inputFields(t, schema.shape) }),
  ) as never;
}

function gameUnion({ name, description }: TypeName, slot: GameSlot) {
  const memberNames = new Map(GAMES.map(({ id, schemas }) => [id, nameOf(schemas[slot]).name]));
  return once(name, description, () =>
    builder.unionType(name, {
      description,
      types: GAMES.map(({ schemas }) => outputType(schemas[slot])),
      resolveType: (_value, context, info) => memberNames.get(gameAt(info, context) ?? ''),
    }),
  );
}

function typeOf(schema: Schema, side: Side): unknown {
  const given = typeNames.get(schema);
  if (schema instanceof z.ZodArray) return [typeOf(unwrap(schema.element, side).bare, side)];
  if (schema instanceof z.ZodString) return given?.name ?? 'String';
  if (schema instanceof z.ZodBoolean) return 'Boolean';
  if (schema instanceof z.ZodNumber) return schema.isInt ? 'Int' : 'Float';
  if (schema instanceof z.ZodEnum) return enumType(schema);
  if (schema instanceof z.ZodObject) return side === 'input' ? inputType(schema) : outputType(schema);
  if (given?.slot && side === 'output') return gameUnion(given, given.slot);
  throw new Error(`A ${schema._zod.def.type} has no GraphQL ${side} type.`);
}

/** Pothos's field builders, which take types that are known only when the schema is built. */
interface AnyFields {
  field(options: never): unknown;
}

const mapShape = (shape: z.ZodRawShape, make: (schema: Schema, key: string) => unknown) =>
  Object.fromEntries(Object.entries(shape).map(([key, schema]) => [key, make(schema, key)]));

/** Each field reads the property of its name, unless `read` is given. */
export const outputFields = <Parent>(
  t: AnyFields,
  shape: z.ZodRawShape,
  read = (parent: Parent, key: string): unknown => parent[key as keyof Parent],
): FieldMap =>
  mapShape(shape, (schema, key) => {
    const { bare, nullable, description } = unwrap(schema, 'output');
    const resolve = (parent: Parent) => read(parent, key);
    return t.field({ type: typeOf(bare, 'output'), nullable, description, resolve } as never);
  }) as FieldMap;

export const inputFields = (t: AnyFields, shape: z.ZodRawShape): InputFieldMap =>
  mapShape(shape, (schema) => {
    const { bare, nullable, ...rest } = unwrap(schema, 'input');
    return t.field({ type: typeOf(bare, 'input'), required: !nullable, ...rest } as never);
  }) as InputFieldMap;
