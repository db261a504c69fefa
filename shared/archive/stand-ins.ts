// A feature's schema has a placeholder wherever a game gives the shape. A file is checked against the real thing.
import { z } from 'zod';

type Schema = z.core.$ZodType;

/** The members of Zod's definitions that hold other schemas. */
const INNER = ['shape', 'element', 'innerType', 'options', 'items', 'valueType', 'in', 'out'];

/** Gives a function that copies a schema with each placeholder replaced. What holds none is shared, not copied. */
export function replacing(standInFor: (schema: Schema) => Schema | undefined) {
  const done = new Map<Schema, Schema>();

  /** One schema, or a list or a shape of them. */
  function replacedIn(inner: object): object {
    if (inner instanceof z.core.$ZodType) return replaced(inner);
    const pairs = Object.entries(inner as Record<string, Schema>);
    if (pairs.every(([, each]) => replaced(each) === each)) return inner;
    return Array.isArray(inner)
      ? pairs.map(([, each]) => replaced(each))
      : Object.fromEntries(pairs.map(([key, each]) => [key, replaced(each)]));
  }

  function copied(schema: Schema): Schema {
    if (schema instanceof z.ZodLazy) return z.lazy(() => replaced(schema.unwrap()));
    const { def } = schema._zod;
    const changed = Object.entries(def).flatMap(([key, inner]: [string, object]) => {
      const now = INNER.includes(key) ? replacedIn(inner) : inner;
      return now === inner ? [] : [[key, now] as const];
    });
    return changed.length > 0 ? z.clone(schema, { ...def, ...Object.fromEntries(changed) }) : schema;
  }

  function replaced(schema: Schema): Schema {
    const result = done.get(schema) ?? standInFor(schema) ?? copied(schema);
    done.set(schema, result);
    return result;
  }

  return <Declared extends Schema>(schema: Declared) => replaced(schema) as Declared;
}
