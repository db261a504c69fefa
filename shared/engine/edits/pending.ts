// What a form has changed and not yet saved, and the edit that saves it. The browser runs this, so it uses no schema.
import { isSame, valueAt, withValue } from '../../basics/changes.ts';
import type { Change } from '../event.ts';
import { editKey, isItems, type Edit, type Item } from './items.ts';

type Fields = Record<string, unknown>;

function itemChanges(before: Item[], after: Item[], path: string[]): Change[] {
  const removed = before.filter(({ id }) => !after.some((item) => item.id === id));
  return [
    ...removed.map((item) => ({ path: [...path, item.id], before: item })),
    ...after.flatMap((item): Change[] => {
      const old = before.find(({ id }) => id === item.id);
      return old
        ? changesBetween(old, item, [...path, item.id])
        : [{ path: [...path, item.id], after: item }];
    }),
  ];
}

/** Each field of `after` that differs from `before`, and each item that it adds or removes. */
export const changesBetween = (before: object, after: object, path: string[] = []): Change[] =>
  Object.entries(after).flatMap(([key, value]) => {
    const old = (before as Fields)[key];
    if (isSame(old, value)) return [];
    return isItems(old) && isItems(value)
      ? itemChanges(old, value, [...path, key])
      : [{ path: [...path, key], before: old, after: value }];
  });

const isWithin = (inner: Change, outer: Change): boolean =>
  outer.path.every((key, depth) => inner.path[depth] === key);

/** What a run of changes comes to, with each value in it once. */
export const netChanges = (changes: readonly Change[]): Change[] =>
  changes
    .reduce<Change[]>((net, change) => {
      const earlier = net.find((each) => isWithin(change, each));
      if (!earlier) return [...net.filter((each) => !isWithin(each, change)), change];
      const after = withValue(earlier.after, change.path.slice(earlier.path.length), change.after);
      return net.map((each) => (each === earlier ? { ...earlier, after } : each));
    }, [])
    .filter(({ before, after }) => !isSame(before, after));

/** The value as it looks with these changes. One to an item that is gone is passed over. */
export const withChanges = <Value>(value: Value, changes: readonly Change[]): Value =>
  changes.reduce(
    (changed, { path, after }) =>
      valueAt(changed, path.slice(0, -1)) ? withValue(changed, path, after) : changed,
    value,
  );

/** A path to an item is pairs of a list's name and an id. A path to a field has one more key, so its length is odd. */
const isOfItem = ({ path }: Change): boolean => path.length % 2 === 0;

function editOfItem(edit: Fields, [list, id, ...rest]: string[]): Fields {
  if (list === undefined) return edit;
  const items = (edit[editKey(list)] ??= []) as Fields[];
  const item = items.find((each) => each.id === id) ?? { id };
  if (!items.includes(item)) items.push(item);
  return editOfItem(item, rest);
}

function write(edit: Fields, change: Change): void {
  const { path, before, after } = change;
  if (!isOfItem(change)) {
    const holder = editOfItem(edit, path.slice(0, -1));
    const key = path.at(-1) ?? '';
    Object.assign(holder, { [key]: after, from: { ...(holder.from as Fields), [key]: before } });
  } else if (!after) editOfItem(edit, path).remove = true;
  else if (before) for (const each of changesBetween(before, after, path)) write(edit, each);
  else {
    const item = Object.assign(editOfItem(edit, path), { add: true });
    for (const [key, value] of Object.entries(after)) {
      if (!isItems(value)) item[key] = value;
      else for (const each of itemChanges([], value, [...path, key])) write(edit, each);
    }
  }
}

/** The input that makes these changes and no others, for a command that takes `editInput`. */
export function editOf<Value>(changes: readonly Change[]): Edit<Value> {
  const edit = {};
  for (const change of netChanges(changes)) write(edit, change);
  return edit as Edit<Value>;
}
