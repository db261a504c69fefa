// Applies an archive's changes, which may be anything, and checks each value that they touch.
import { z } from 'zod';
import { valueAt, withValue } from '../basics/changes.ts';
import { readInput } from '../basics/fields.ts';
import { isObject } from '../basics/json.ts';
import { refuse } from '../basics/refusal.ts';
import type { Change } from '../engine/event.ts';
import { registry } from '../registry.ts';
import { TRANSFER_LIMITS } from './limits.ts';

/** Each change copies all that holds it. This is enough for a dozen changes to each character of a full table. */
const MOST_WORK = 12_000_000;
const WORK_PER_FIELD = 10;
/** More than any record has. */
const MOST_FIELDS = 100;

/** Infinite for what no table could hold. */
function workToCopy(holder: object): number {
  if (Array.isArray(holder)) return holder.length;
  const fields = Object.keys(holder).length;
  return fields > MOST_FIELDS ? Infinity : fields * WORK_PER_FIELD;
}

function applied<State>(state: State, changes: Change[], parts: Map<string, z.ZodType>): State {
  let work = 0;
  return changes.reduce((changed, { path, after }) => {
    const absent = (): never =>
      refuse('BAD_USER_INPUT', `It changes ${path.join('.').slice(0, 200)}, which is not there.`);
    if (!parts.has(path[0] ?? '')) absent();
    let holder: unknown = changed;
    for (const key of path) {
      if (!isObject(holder) && !(Array.isArray(holder) && holder.every(isObject))) return absent();
      work += workToCopy(holder);
      if (work > MOST_WORK)
        refuse('LIMIT_EXCEEDED', 'It changes more at once than any action at a table can.');
      holder = valueAt(holder, [key]);
    }
    return withValue(changed, path, after);
  }, state);
}

/** Parses only the records that are new, so that a long list costs little. */
function readList(part: string, element: z.ZodType, before: unknown[], after: unknown[]): unknown[] {
  const limit = registry.parts.get(part)?.limit ?? TRANSFER_LIMITS.records;
  if (after.length > limit) refuse('LIMIT_EXCEEDED', `A session holds at most ${limit} ${part}.`);
  const known = new Set(before);
  const records = after.map((record) => (known.has(record) ? record : readInput(element, record, part)));
  const ids = records.flatMap((record) => (isObject(record) && 'id' in record ? [record.id] : []));
  if (new Set(ids).size < ids.length) refuse('BAD_USER_INPUT', `Two of the ${part} have the same id.`);
  return records;
}

export function changedState<State>(state: State, changes: Change[], parts: Map<string, z.ZodType>): State {
  let changed = applied(state, changes, parts);
  for (const [part, schema] of parts) {
    const [before, after] = [valueAt(state, [part]), valueAt(changed, [part])];
    if (before === after) continue;
    const value =
      schema instanceof z.ZodArray && Array.isArray(after)
        ? readList(part, schema.element as z.ZodType, before as unknown[], after)
        : readInput(schema, after, part);
    changed = { ...changed, [part]: value };
  }
  return changed;
}
