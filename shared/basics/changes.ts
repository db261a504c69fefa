// The difference between two states, value by value. A list of records with ids is followed by id, so that a
// change to one record neither rewrites the others nor conflicts with a change to them.
import { findRecord, withRecord } from './records.ts';

/** One value that differs. A side that is absent did not exist. */
export interface Difference {
  path: string[];
  before?: unknown;
  after?: unknown;
}

type Fields = Readonly<Record<string, unknown>>;
type Records = readonly { id: string }[];

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isRecords = (value: unknown): value is Records =>
  Array.isArray(value) && value.every((item) => isFields(item) && typeof item.id === 'string');

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  return isFields(a) && isFields(b) && keysOf(a, b).every((key) => isSame(a[key], b[key]));
}

function keysOf(a: Fields, b: Fields): string[] {
  const keys = Object.keys(a);
  for (const key in b) if (!Object.hasOwn(a, key)) keys.push(key);
  return keys;
}

const byId = <Item extends { id: string }>(records: readonly Item[]): Map<string, Item> =>
  new Map(records.map((record) => [record.id, record]));

const hasSameIds = (before: Records, after: Records): boolean =>
  before.length === after.length && before.every(({ id }, index) => id === after[index]?.id);

export function diff(before: unknown, after: unknown): Difference[] {
  const changes: Difference[] = [];

  function compare(before: unknown, after: unknown, path: string[]): void {
    if (isFields(before) && isFields(after)) {
      for (const key of keysOf(before, after)) descend(before[key], after[key], path, key);
    } else if (isRecords(before) && isRecords(after)) compareRecords(before, after, path);
    else if (!isSame(before, after)) changes.push({ path, before, after });
  }

  function descend(before: unknown, after: unknown, path: string[], key: string): void {
    if (before !== after) compare(before, after, [...path, key]);
  }

  function compareRecords(before: Records, after: Records, path: string[]): void {
    if (hasSameIds(before, after))
      return before.forEach((record, index) => descend(record, after[index], path, record.id));
    const [was, is] = [byId(before), byId(after)];
    const ids = [...new Set([...was.keys(), ...is.keys()])];
    const kept = ids.filter((id) => is.has(id));
    // Replaying by id removes and appends, so it cannot give any other order.
    if (after.some((record, index) => record.id !== kept[index])) changes.push({ path, before, after });
    else for (const id of ids) descend(was.get(id), is.get(id), path, id);
  }

  if (before !== after) compare(before, after, []);
  return changes;
}

function childOf(node: unknown, key: string): unknown {
  if (Array.isArray(node)) return findRecord(node as Records, key);
  return isFields(node) && Object.hasOwn(node, key) ? node[key] : undefined;
}

export const valueAt = (root: unknown, path: readonly string[]): unknown => path.reduce(childOf, root);

/** A copy with the value at `path` replaced, or removed if `value` is undefined. */
export function withValue<Node>(node: Node, path: readonly string[], value: unknown): Node {
  const [key, ...rest] = path;
  if (key === undefined) return value as Node;
  const child = withValue(childOf(node, key), rest, value);
  if (Array.isArray(node)) return withRecord(node, key, child) as Node;
  if (child !== undefined) return { ...node, [key]: child };
  const { [key]: _removed, ...others } = node as Fields;
  return others as Node;
}
