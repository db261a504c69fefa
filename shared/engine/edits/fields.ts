// What a schema says about how its fields are edited. The edit's input, the merge and the log line all follow from it.
import { z } from 'zod';
import { named, typeNames } from '../../basics/fields.ts';
import { foldName } from '../../basics/text.ts';
import { idOfName, ITEM_ID_LENGTH, type Item } from './items.ts';

type Schema = z.core.$ZodType;

/** Whether two items may share a name, may not, or are known by their names alone. */
export type Naming = 'FREE' | 'UNIQUE' | 'IS_ID';

export interface ItemList {
  /** One item, with its id. */
  item: z.ZodObject;
  most: number;
  naming: Naming;
}

const itemLists = z.registry<{ list: unknown }>();
const tallies = z.registry<{ tally: true }>();
const spokenNames = z.registry<{ words: string }>();

/** The schema without its default, and without leave to be null or absent. */
export const bare = (field: Schema): Schema =>
  field instanceof z.ZodDefault || field instanceof z.ZodNullable || field instanceof z.ZodOptional
    ? bare(field.unwrap())
    : field;

export const itemId = named('ID', '', z.string().min(1).max(ITEM_ID_LENGTH));

/** Items from a file or the demo have no ids. Each gets the first free number, so that its id gives nothing away. */
function withIds<Each extends Item>(items: Each[], naming: Naming): Each[] {
  if (naming === 'IS_ID') return items.map((item) => ({ ...item, id: idOfName(item.name) }));
  const taken = new Set(items.map(({ id }) => id));
  let number = 0;
  function freeId(): string {
    while (taken.has(`item-${++number}`));
    return `item-${number}`;
  }
  return items.map((item) => (item.id ? item : { ...item, id: freeId() }));
}

const areDistinct = (values: string[]): boolean => new Set(values).size === values.length;

const storedId = named('ID', '', z.string().max(ITEM_ID_LENGTH))
  .default('')
  .describe('Its id within this list.');

/** A list of named things that are added, changed and removed one by one. Empty when it is left out. */
export function itemList<Shape extends z.ZodRawShape & { name: z.ZodType<string> }>(
  fields: z.ZodObject<Shape>,
  most: number,
  naming: Naming = 'FREE',
) {
  const { name = '', description = '' } = typeNames.get(fields) ?? {};
  const item = named(name, description, (fields as z.ZodObject).safeExtend({ id: storedId }));
  const list = z
    .array(item as unknown as z.ZodType<Item>)
    .max(most)
    .overwrite((items) => withIds(items, naming))
    .refine(
      (items) => naming === 'FREE' || areDistinct(items.map((each) => foldName(each.name))),
      'two have the same name',
    )
    .refine((items) => areDistinct(items.map(({ id }) => id)), 'two have the same id');
  itemLists.add(list, { list: { item, most, naming } satisfies ItemList });
  return (list as unknown as z.ZodArray<z.ZodObject<Shape & { id: typeof storedId }>>).default([]);
}

export const itemListOf = (field: Schema) => itemLists.get(bare(field))?.list as ItemList | undefined;

/** A number that goes up and down in play, such as money or injuries. Two people's changes to it add up. */
export function tally(least: number, most: number) {
  const schema = z.int().min(least).max(most);
  tallies.add(schema, { tally: true });
  return schema;
}

export const isTally = (field: Schema): boolean => tallies.get(bare(field)) !== undefined;

/** Gives the log other words for a field than its own name. */
export function called<Field extends z.ZodType>(words: string, field: Field): Field {
  const copy = field.clone();
  spokenNames.add(copy as z.ZodType, { words });
  return copy;
}

export const spokenNameOf = (field: Schema | undefined): string | undefined =>
  field && spokenNames.get(field)?.words;

/** An item's main number is called nothing, so that the log reads "Gold 3 → 4". */
export const mainFieldOf = (shape: z.ZodRawShape): string | undefined =>
  Object.keys(shape).find((key) => spokenNameOf(shape[key]) === '');

export const descriptionOf = (field: Schema): string => z.globalRegistry.get(field)?.description ?? '';
