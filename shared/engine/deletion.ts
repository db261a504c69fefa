// Deleting a record. What refers to it lets go, in the way that its schema declares.
import { refuse } from '../basics/refusal.ts';
import { capitalised } from '../basics/text.ts';
import type { Draft } from './draft.ts';
import { hasRecord } from './invariants.ts';
import { nameAt } from './places.ts';
import { droppingDeleted, GONE, referencesIn, type Visit } from './references.ts';
import type { Registry } from './registry.ts';
import { Sight } from './sight.ts';
import type { Collection, Part, SessionState } from './state.ts';

/** The state with each declared id as `visit` has it: the very same state if none changes. */
export function withReferences(registry: Registry, state: SessionState, visit: Visit): SessionState {
  const game = registry.gameOf(state);
  let next = state;
  for (const [name, { schema, initial }] of registry.parts) {
    const references = referencesIn(schema, game);
    const left = references ? references.rewrite(state[name as Part], visit) : state[name as Part];
    if (left !== state[name as Part]) next = { ...next, [name]: left === GONE ? initial : left };
  }
  return next;
}

/** The state without what refers to records that are gone, and without what refers to that in its turn. */
export function withoutDangling(registry: Registry, state: SessionState): SessionState {
  const next = withReferences(
    registry,
    state,
    droppingDeleted((to, id) => hasRecord(state, to, id)),
  );
  return next === state ? state : withoutDangling(registry, next);
}

/** Makes the draft's state this one, which was worked out from it. */
export function adopt(draft: Draft, state: SessionState): void {
  for (const part of draft.registry.partNames)
    if (state[part] !== draft.state[part]) draft.set(part, state[part]);
}

/** Refuses if a reference to the record forbids its deletion. It looks only as far as the draft sees. */
export function requireDeletable(
  { registry, state, viewer }: Draft,
  collection: Collection,
  id: string,
): void {
  withReferences(registry, state, ({ to, whenDeleted }, each) => {
    if (to !== collection || each !== id || typeof whenDeleted === 'string') return each;
    const name = nameAt(new Sight(registry, state, viewer), [collection, id]);
    return refuse('CONFLICT', `${capitalised(name)} ${whenDeleted.refuse}`);
  });
}

export function deleteRecord(draft: Draft, collection: Collection, id: string): void {
  draft.behindTheScreen(() => {
    draft.remove(collection, id);
    adopt(draft, withoutDangling(draft.registry, draft.state));
  });
}
