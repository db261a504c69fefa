// The input of a command that edits something, from that thing's own fields.
import { z } from 'zod';
import { editsOf, flag, maybe, object, text, typeNames } from '../../basics/fields.ts';
import { bare, descriptionOf, itemId, itemListOf, type ItemList } from './fields.ts';
import { editKey, type EditExtras } from './items.ts';

type Shape = z.ZodRawShape;

const mapFields = (shape: Shape, make: (field: Shape[string]) => z.ZodType): Shape =>
  Object.fromEntries(
    Object.entries(shape).map(([key, field]) => [key, make(field).describe(descriptionOf(field))]),
  );

const plainFields = (shape: Shape): Shape =>
  Object.fromEntries(Object.entries(shape).filter(([, field]) => !itemListOf(field)));

/** A form may have opened on text that could not be saved, such as an empty name. */
const startingValue = (field: Shape[string]) =>
  field instanceof z.ZodString && field.minLength && field.maxLength && !typeNames.get(field)
    ? text(field.maxLength)
    : field;

function partsOf({ item }: ItemList) {
  const { id: _id, ...shape } = item.shape;
  const { name = '', description = '' } = typeNames.get(item) ?? {};
  return { name, description, shape };
}

/** The same fields, where a list's items may come without ids. */
const withWholeLists = (shape: Shape): Shape =>
  mapFields(shape, (field) => {
    const list = itemListOf(field);
    if (!list) return field as z.ZodType;
    const { name, description, shape } = partsOf(list);
    const id = maybe(itemId).describe("Left out, it keeps its namesake's id or gets a new one.");
    return z
      .array(object(name, description, { id, ...withWholeLists(shape) }))
      .max(list.most)
      .default([]);
  });

function itemEdit(list: ItemList): z.ZodObject {
  const { name, shape } = partsOf(list);
  return object(
    `${name}Edit`,
    'Changes the fields of one item that are given. Null empties a field that may be empty.',
    {
      id: maybe(itemId).describe('The item. Left out, it is the one with this `name`, or a new one.'),
      add: flag().describe('Adds it, with this `id` if one is given. A name that is taken gets a number.'),
      remove: flag().describe('Removes it.'),
      ...editsOf(plainFields(shape)),
      ...editExtras(name, shape),
    },
  );
}

/** An `editWeapons` for each list such as `weapons`, and `from`. `name` begins the name of that input's type. */
export function editExtras<Fields extends Shape>(name: string, shape: Fields) {
  const lists = Object.entries(shape).flatMap(([key, field]) => {
    const list = itemListOf(field);
    if (!list) return [];
    // Enough to remove every item and add as many.
    const edits = z.array(itemEdit(list)).max(2 * list.most);
    return [
      [editKey(key), edits.nullish().describe(`Adds, changes or removes single \`${key}\`, in order.`)],
    ];
  });
  const from = object(
    `${name}From`,
    'The values that an edit started from.',
    mapFields(plainFields(shape), (field) => z.nullish(startingValue(bare(field)))),
  )
    .nullish()
    .describe(
      "What the changed fields held when the edit began. Then others' changes since are kept: text is merged, " +
        'tallies add up, and a list of plain values gains and loses only what this edit adds and removes.',
    );
  type Extras = Required<EditExtras<z.output<z.ZodObject<Fields>>>>;
  return { ...Object.fromEntries(lists), from } as {
    [Key in keyof Extras]: z.ZodOptional<z.ZodType<Extras[Key], Extras[Key]>>;
  };
}

/** Each field, where one that is left out or null stays as it is, with the extras above. For `mergeEdit`. */
export const editInput = <Fields extends Shape>(name: string, shape: Fields) => ({
  ...editsOf(withWholeLists(shape) as Fields),
  ...editExtras(name, shape),
});
