// Naming a place in the state, for a refusal. Nothing is named that the viewer cannot see.
import { valueAt } from '../basics/changes.ts';
import { wordsOf } from '../basics/text.ts';
import type { Sight } from './sight.ts';
import { recordIn } from './state.ts';

/** A part's name, then a record's id if the part has records, then keys and items' ids. */
export type Path = readonly string[];

/** What the viewer may see of the record or part that a path starts in. Null if nothing. */
export function seenAt(sight: Sight, [part = '', id]: Path): unknown {
  if (!sight.registry.part(part).knownTo || id === undefined) return sight.seePart(part);
  const record = recordIn(sight.state, part, id);
  return record ? sight.seeRecord(part, record) : null;
}

/** "Vex's notes", "the journey". `seen` is what the viewer may see of the record or part. */
export function nameAt(sight: Sight, path: Path, seen = seenAt(sight, path)): string {
  const [part = '', ...rest] = path;
  const { called, knownTo } = sight.registry.part(part);
  const inRecord = knownTo !== undefined && rest.length > 0;
  if (!called || (knownTo && (!inRecord || seen === null)))
    return `${inRecord ? 'one of ' : ''}the ${wordsOf(part)}`;
  return called(seen as never, inRecord ? rest.slice(1) : rest, sight);
}

/** Whether the viewer can see a value there. */
export function isInSight(sight: Sight, path: Path): boolean {
  const depth = sight.registry.part(path[0] ?? '').knownTo ? 2 : 1;
  return valueAt(seenAt(sight, path), path.slice(depth)) != null;
}
