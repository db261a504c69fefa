// The parts that schemas are made of. One schema gives validation, the TypeScript type and the GraphQL type.
import { z } from 'zod';
import { refusalFor } from './input-problems.ts';
import { TEXT_LIMITS } from './limits.ts';
import { cleanLine, cleanText } from './text.ts';

export type GameSlot = 'sheet' | 'check' | 'readings' | 'basis' | 'terms' | 'rules';

export interface TypeName {
  name: string;
  description: string;
  /** Set on a value whose shape each game gives for itself. */
  slot?: GameSlot;
}
export const typeNames = z.registry<TypeName>();

export function named<Schema extends z.ZodType>(name: string, description: string, schema: Schema): Schema {
  typeNames.add(schema as z.ZodType, { name, description });
  return schema;
}

export const object = <Shape extends z.ZodRawShape>(name: string, description: string, shape: Shape) =>
  named(name, description, z.object(shape));

export const choice = <const Values extends readonly string[]>(
  name: string,
  description: string,
  values: Values,
) => named(name, description, z.enum(values));

export const gameSlot = (slot: GameSlot, name: string, description: string): z.ZodUnknown =>
  z.unknown().register(typeNames, { name, description, slot });

/** Null when it is left out. */
export const maybe = <Schema extends z.ZodType>(schema: Schema) => schema.nullable().default(null);

/** Empty when it is left out. */
export const list = <Schema extends z.ZodType>(schema: Schema, most: number) =>
  z.array(schema).max(most).default([]);

export const flag = (initial = false) => z.boolean().default(initial);
export const whole = (least: number, most: number) => z.int().min(least).max(most);
export const line = (most: number) => z.string().overwrite(cleanLine).max(most);
export const text = (most: number) => z.string().overwrite(cleanText).max(most);

export const id = named('ID', '', z.string().min(1).max(64));
export const seq = whole(1, 2 ** 31 - 1);
export const name = line(TEXT_LIMITS.name).min(1);
export const label = line(TEXT_LIMITS.label);

type Edits<Shape extends z.ZodRawShape> = {
  [Key in keyof Shape]: z.ZodOptional<
    z.ZodNullable<Shape[Key] extends z.ZodDefault<infer Inner> ? Inner : Shape[Key]>
  >;
};

/** The same fields for an edit, where one that is left out or null stays as it is. */
export function editsOf<Shape extends z.ZodRawShape>(shape: Shape): Edits<Shape> {
  const fields = Object.entries(shape).map(([key, field]) => {
    const edit = z.nullish(field instanceof z.ZodDefault ? field.unwrap() : field);
    const description = z.globalRegistry.get(field)?.description;
    return [key, description ? edit.describe(description) : edit];
  });
  return Object.fromEntries(fields) as Edits<Shape>;
}

export function withEdits<Value extends object>(
  value: Value,
  edits: { [Key in keyof Value]?: Value[Key] | null },
): Value {
  return { ...value, ...Object.fromEntries(Object.entries(edits).filter(([, edit]) => edit != null)) };
}

/** Parses input, or refuses it with the field at fault. `place` is the input's own path, if it is part of more. */
export function readInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  place?: string,
): z.output<Schema> {
  // Otherwise a long list of bad items costs an issue for each.
  const result = schema.safeParse(input, { abortEarly: true, async: false, reportInput: true } as object);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw issue ? refusalFor(issue, place) : result.error;
}
