// Applies an edit to a value that someone else may have changed since the edit began.
import { z } from 'zod';
import { isSame } from '../../basics/changes.ts';
import { readInput } from '../../basics/fields.ts';
import { TEXT_LIMITS } from '../../basics/limits.ts';
import { refuse, refuseField } from '../../basics/refusal.ts';
import { foldName, plural } from '../../basics/text.ts';
import { bare, isTally, itemListOf, type ItemList } from './fields.ts';
import { editKey, freeName, idOfName, withItem, withoutItem, type Item } from './items.ts';
import { mergeText } from './merge-text.ts';

type Fields = Record<string, unknown>;
type Schema = z.core.$ZodType;
type Given = Fields & { id: string | null; name?: string | null };

interface Place {
  /** The path of this part of the input, for a refusal to blame. */
  path: (string | number)[];
  newId(): string;
}

const within = (place: Place, ...keys: Place['path']): Place => ({
  ...place,
  path: [...place.path, ...keys],
});
const fieldAt = (place: Place, ...keys: Place['path']): string => within(place, ...keys).path.join('.');

const namesakeOf = (name: string, items: readonly Item[]): Item | undefined =>
  items.find((item) => foldName(item.name) === foldName(name));

function mergedText(from: string, now: string, wanted: string, most: number, place: Place): string {
  const merged = mergeText(from, now, wanted);
  if (merged.length <= most) return merged;
  const excess = plural(merged.length - most, 'character');
  return refuseField(
    fieldAt(place),
    'TOO_LONG',
    `with what someone else has just written, it is ${excess} too long`,
  );
}

function mergedSet(from: unknown[], now: unknown[], wanted: unknown[]): unknown[] {
  const kept = now.filter((each) => wanted.includes(each) || !from.includes(each));
  return [...new Set([...kept, ...wanted.filter((each) => !from.includes(each))])];
}

const isSet = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.every((each) => typeof each !== 'object');

function mergedValue(field: Schema, from: unknown, now: unknown, wanted: unknown, place: Place): unknown {
  if (from === undefined || isSame(from, now)) return wanted;
  if (isSame(from, wanted)) return now;
  if (from === null || now === null || wanted === null) return wanted;
  const schema = bare(field);
  if (schema instanceof z.ZodNumber && isTally(schema)) {
    const sum = Number(now) + Number(wanted) - Number(from);
    return Math.min(schema.maxValue ?? sum, Math.max(schema.minValue ?? sum, sum));
  }
  if (schema instanceof z.ZodObject)
    return mergeFields(schema.shape, now as Fields, { ...wanted, from }, place, true);
  // A name or a label is too short to hold two versions.
  if (schema instanceof z.ZodString && (schema.maxLength ?? 0) > TEXT_LIMITS.label)
    return mergedText(String(from), String(now), String(wanted), schema.maxLength ?? 0, place);
  return isSet(from) && isSet(now) && isSet(wanted) ? mergedSet(from, now, wanted) : wanted;
}

/** A whole list, whose items keep their ids as far as their names show which is which. */
function replacedItems(list: ItemList, now: readonly Item[], wanted: Given[], place: Place): Item[] {
  let unclaimed = now.filter(({ id }) => !wanted.some((each) => each.id === id));
  return wanted.map((given): Item => {
    const old = given.id ? now.find(({ id }) => id === given.id) : namesakeOf(given.name ?? '', unclaimed);
    unclaimed = unclaimed.filter((each) => each !== old);
    const id = given.id ?? old?.id ?? newIdIn(list, given.name ?? '', place);
    return mergeFields(
      list.item.shape,
      { ...defaultsOf(list), ...old },
      { ...given, id },
      place,
      true,
    ) as Fields & Item;
  });
}

const newIdIn = ({ naming }: ItemList, name: string, place: Place): string =>
  naming === 'IS_ID' ? idOfName(name) : place.newId();

function defaultsOf({ item }: ItemList): Fields {
  const fields = Object.entries<Schema>(item.shape);
  return Object.fromEntries(
    fields.flatMap(([key, field]) => (field instanceof z.ZodDefault ? [[key, field.def.defaultValue]] : [])),
  );
}

const checkedItem = ({ item }: ItemList, fields: Fields, place: Place): Item =>
  readInput(item, fields, fieldAt(place)) as unknown as Item;

function targetOf({ naming }: ItemList, items: readonly Item[], { id, name, add }: Given): Item | undefined {
  if (id) return items.find((item) => item.id === id);
  return name && (!add || naming === 'IS_ID') ? namesakeOf(name, items) : undefined;
}

function withNewItem(list: ItemList, items: readonly Item[], edit: Given, place: Place): Item[] {
  if (items.length >= list.most)
    refuseField(fieldAt(place), 'TOO_MANY', `the list holds at most ${list.most}, so remove one first`);
  const given = edit.name ?? refuseField(fieldAt(place, 'name'), 'REQUIRED', 'a new item needs one');
  const name = list.naming === 'UNIQUE' ? freeName(given, items) : given;
  const id = (list.naming !== 'IS_ID' && edit.id) || newIdIn(list, name, place);
  const fields = mergeFields(list.item.shape, defaultsOf(list), { ...edit, id, name }, place, true);
  return [...items, checkedItem(list, fields, place)];
}

function editedItems(list: ItemList, items: readonly Item[], edit: Given, place: Place): Item[] {
  const old = targetOf(list, items, edit);
  if (edit.remove) return withoutItem(items, old?.id ?? '');
  if (!old && edit.id && !edit.add)
    refuse('STALE', 'Someone has removed that from the list, so the change to it was not made.');
  if (!old) return withNewItem(list, items, edit, place);

  // Someone else has already added this item. Only the fields that differ from a blank item are taken from this edit.
  const from = edit.add ? defaultsOf(list) : edit.from;
  const name = edit.id && !edit.add ? edit.name : undefined;
  const fields = mergeFields(list.item.shape, { ...old }, { ...edit, id: old.id, name, from }, place, true);
  const item = checkedItem(list, fields, place);
  const namesake = list.naming !== 'FREE' && namesakeOf(item.name, withoutItem(items, old.id));
  if (namesake)
    refuseField(fieldAt(place, 'name'), 'NAME_TAKEN', `there is already one called ${namesake.name}`);
  return withItem(items, item);
}

function mergeFields(
  shape: z.ZodRawShape,
  now: Fields,
  edit: Fields,
  place: Place,
  nullEmpties = false,
): Fields {
  const merged = { ...now };
  for (const [key, field] of Object.entries(shape)) {
    const wanted = edit[key];
    const list = itemListOf(field);
    if (list) {
      const held = now[key] as Item[];
      merged[key] = ((edit[editKey(key)] ?? []) as Given[]).reduce<Item[]>(
        (items, each, index) => editedItems(list, items, each, within(place, editKey(key), index)),
        wanted ? replacedItems(list, held, wanted as Given[], place) : held,
      );
    } else if (wanted === null ? nullEmpties && z.safeParse(field, null).success : wanted !== undefined) {
      const from = (edit.from as Fields | null | undefined)?.[key];
      merged[key] = mergedValue(field, from, now[key], wanted, within(place, key));
    }
  }
  return merged;
}

/** The value after an edit in the form that `editInput` gives these fields. Its other fields stay as they are. */
export function mergeEdit<Value extends object>(
  shape: z.ZodRawShape,
  value: Value,
  edit: object,
  ids: { newId(noun: string): string },
): Value {
  const merged = mergeFields(shape, value as Fields, edit as Fields, {
    path: [],
    newId: () => ids.newId('item'),
  });
  return { ...value, ...readInput(z.object(shape), merged) };
}
