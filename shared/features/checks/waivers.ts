// People name an adjustment by its id, which has its source's words in it. Those change when a helper or a weapon is
// renamed, so a waiver is stored as a key made of the adjustment's kind and origin. Either form sets it aside.
import type { Adjustment } from '../rolls/check-schema.ts';

type Adjustments = readonly Pick<Adjustment, 'id' | 'kind' | 'origin'>[];

/** Each id with its key. Those of one kind and origin, as typed modifiers are, are numbered in order. */
function keyed(adjustments: Adjustments): { id: string; key: string }[] {
  const counts = new Map<string, number>();
  return adjustments.map(({ id, kind, origin }) => {
    const stem = `${kind}@${[origin.side, origin.kind, origin.id, origin.cause].filter(Boolean).join('/')}`;
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    return { id, key: count > 1 ? `${stem}#${count}` : stem };
  });
}

/** The ids of the adjustments that these waivers set aside. */
export function waivedAmong(adjustments: Adjustments, waive: readonly string[]): readonly string[] {
  if (waive.length === 0) return waive;
  return keyed(adjustments)
    .filter(({ id, key }) => waive.includes(id) || waive.includes(key))
    .map(({ id }) => id);
}

/**
 * The waivers as they are stored, given the adjustments of each check that they are for. An id stays as it is if it
 * names nothing yet, or if no one key means the same in every check, as when two sheets give different items one id.
 */
export function asStored(waive: readonly string[], ...checks: Adjustments[]): string[] {
  if (waive.length === 0) return [];
  const all = checks.flatMap(keyed);
  return waive.map((given) => {
    const key = all.find(({ id }) => id === given)?.key;
    return key && all.every((each) => (each.id === given) === (each.key === key)) ? key : given;
  });
}
