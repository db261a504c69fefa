// Lists whose items have ids, so that an edit, an event and an undo can each name one item.
import { TEXT_LIMITS } from '../../basics/limits.ts';
import { capitalised, foldName } from '../../basics/text.ts';

export interface Item {
  id: string;
  name: string;
}

export const ITEM_ID_LENGTH = 128;

/** For things that are what they are called, such as abilities: two people who add one have added the same. */
export const idOfName = (name: string): string => `name-${foldName(name)}`.slice(0, ITEM_ID_LENGTH);

export const isItems = (value: unknown): value is Item[] =>
  Array.isArray(value) && value.every((item) => typeof item?.id === 'string');

/** The input that changes single items of a list: "editWeapons" for "weapons". */
export const editKey = (list: string): string => `edit${capitalised(list)}`;

type ListKey<Value> = {
  [Key in keyof Value & string]: Value[Key] extends Item[] ? Key : never;
}[keyof Value & string];

type ItemOf<List> = List extends (infer Each)[] ? Each : never;

/** What an edit takes besides new values: changes to single items, and the values that it started from. */
export type EditExtras<Value> = {
  [Key in ListKey<Value> as `edit${Capitalize<Key>}`]?: ItemEdit<ItemOf<Value[Key]>>[] | null;
} & { from?: Partial<Omit<Value, ListKey<Value>>> | null };

export type Edit<Value> = Partial<Omit<Value, ListKey<Value>>> & EditExtras<Value>;

export type ItemEdit<Each> = Edit<Omit<Each, 'id'>> & { id?: string | null; add?: boolean; remove?: boolean };

/** The list with this item in place of the one with its id, or added. */
export const withItem = <Each extends Item>(items: readonly Each[], item: Each): Each[] =>
  items.some(({ id }) => id === item.id)
    ? items.map((each) => (each.id === item.id ? item : each))
    : [...items, item];

export const withoutItem = <Each extends Item>(items: readonly Each[], id: string): Each[] =>
  items.filter((each) => each.id !== id);

/** "Pistol", or "Pistol 2" if that is taken. */
export function freeName(name: string, items: readonly Pick<Item, 'name'>[]): string {
  const taken = new Set(items.map((item) => foldName(item.name)));
  let free = name;
  for (let number = 2; taken.has(foldName(free)); number++)
    free = `${name.slice(0, TEXT_LIMITS.name - 3)} ${number}`;
  return free;
}
