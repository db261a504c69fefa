// The kinds of parameter that a fact can have. Each says who may know it.
import { z } from 'zod';
import { id } from '../basics/fields.ts';
import {
  mostSecret,
  type Fact,
  type FactView,
  type Mention,
  type Openness,
  type Parameter,
  type Veil,
} from './fact.ts';

const plain = (openness: Openness, schema: z.ZodType) => ({
  schema,
  openness,
  store: (given: unknown) => given,
});

/** Known to whoever knows the fact. */
export const open = <Schema extends z.ZodType>(
  schema: Schema,
): Parameter<z.output<Schema>, z.output<Schema>> => plain('OPEN', schema);

/** Null for players while a subject of the fact keeps its details to itself. */
export const detail = <Schema extends z.ZodType>(
  schema: Schema,
): Parameter<z.output<Schema>, z.output<Schema> | null> => plain('DETAIL', schema);

/** Always null for players. */
export const gmOnly = <Schema extends z.ZodType>(
  schema: Schema,
): Parameter<z.output<Schema>, z.output<Schema> | null> => plain('GM_ONLY', schema);

/** Too long to send to every screen, so null unless the entry is read in full. Words must not depend on it. */
export const onRequest = <Schema extends z.ZodType>(
  schema: Schema,
): Parameter<z.output<Schema>, z.output<Schema> | null> => ({ ...plain('OPEN', schema), onRequest: true });

const mention = z.object({ id, name: z.string() });

/** The parameters with which facts name a collection's records. A fact inherits the secrecy of each that it names. */
export function subjects<Item extends { id: string }>(
  collection: string,
  nameOf: (record: Item) => string,
  veilOf: (record: Item) => Veil | undefined,
): {
  one: Parameter<Item, Mention>;
  maybe: Parameter<Item | null, Mention | null>;
  many: Parameter<readonly Item[], Mention[]>;
} {
  const store = (record: Item): Mention => ({ id: record.id, name: nameOf(record) });
  const mentions = { collection, idsOf: ({ id }: Mention) => [id] };
  return {
    one: { schema: mention, openness: 'OPEN', store, veilOf, mentions },
    maybe: {
      schema: mention.nullable(),
      openness: 'OPEN',
      store: (record) => record && store(record),
      veilOf: (record) => (record ? veilOf(record) : undefined),
      mentions,
    },
    many: {
      schema: z.array(mention),
      openness: 'OPEN',
      store: (records) => records.map(store),
      veilOf: (records) => mostSecret(records.map(veilOf)),
      mentions: { collection, idsOf: (seen) => seen.map(({ id }) => id) },
    },
  };
}

/** Other facts, of which a viewer gets those that they may know. A fact whose quotations are all secret is too. */
export const quoted: Parameter<readonly Fact[], FactView[]> = {
  ...plain('OPEN', z.array(z.unknown())),
  quotes: true,
};
