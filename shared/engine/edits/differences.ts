// What an edit changed, as data for a fact. `describe.ts` puts it into words.
import { z } from 'zod';
import { isSame } from '../../basics/changes.ts';
import { choice, named, object } from '../../basics/fields.ts';
import { itemListOf, mainFieldOf } from './fields.ts';
import type { Item } from './items.ts';

const editedValue = named('JSON', '', z.unknown());

export const fieldEdit = object('FieldEdit', 'One value, or one item of a list, that an edit changed.', {
  action: choice('EditAction', 'What an edit did.', ['SET', 'ADD', 'REMOVE', 'REORDER']).describe(
    'SET is for a value, ADD and REMOVE for an item, and REORDER for a list.',
  ),
  path: z.array(z.string()).describe('The fields that lead to it, such as `weapons` and `damage`.'),
  items: z.array(z.string()).describe('The name of the item in each list on the way.'),
  before: editedValue.describe('With SET: the old value.'),
  after: editedValue.describe("With SET: the new value. With ADD: the item's main number, if it has one."),
});

export type FieldEdit = z.output<typeof fieldEdit>;

type Fields = Record<string, unknown>;
type Place = Pick<FieldEdit, 'path' | 'items'>;

const edit = (action: FieldEdit['action'], place: Place, before?: unknown, after?: unknown): FieldEdit => ({
  action,
  ...place,
  before: before ?? null,
  after: after ?? null,
});

function itemEdits(shape: z.ZodRawShape, before: Item[], after: Item[], list: Place): FieldEdit[] {
  const placeOf = ({ name }: Item): Place => ({ path: list.path, items: [...list.items, name] });
  const main = mainFieldOf(shape);
  const kept = after.flatMap((item) => {
    const place = placeOf(item);
    const old = before.find(({ id }) => id === item.id);
    if (old) return editsBetween(old, item, shape, place);
    const inner = Object.entries(item).flatMap(([key, value]) => {
      const nested = shape[key] && itemListOf(shape[key]);
      return nested ? itemEdits(nested.item.shape, [], value, { ...place, path: [...place.path, key] }) : [];
    });
    return [edit('ADD', place, null, main && (item as unknown as Fields)[main]), ...inner];
  });
  const removed = before.filter(({ id }) => !after.some((item) => item.id === id));
  return [...kept, ...removed.map((item) => edit('REMOVE', placeOf(item)))];
}

/** How the fields of `after` differ from those of `before`. */
export function editsBetween(
  before: object,
  after: object,
  shape: z.ZodRawShape,
  { path, items }: Place = { path: [], items: [] },
): FieldEdit[] {
  return Object.entries(after).flatMap(([key, value]) => {
    const old = (before as Fields)[key];
    if (key === 'id' || isSame(old, value)) return [];
    const place = { path: [...path, key], items };
    const list = shape[key] && itemListOf(shape[key]);
    if (!list) return [edit('SET', place, old, value)];
    const edits = itemEdits(list.item.shape, old as Item[], value as Item[], place);
    return edits.length > 0 ? edits : [edit('REORDER', place)];
  });
}
