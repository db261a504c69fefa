// What one viewer may know of an event's facts, and the words for it.
import type { Fact, FactView, Openness, Telling } from './fact.ts';
import type { Registry } from './registry.ts';

export interface Reading extends Telling {
  registry: Registry;
  gm: boolean;
  /** Whether to give the parameters that are only on request. */
  inFull?: boolean;
}

const isOpen = (openness: Openness, { veil }: Fact): boolean =>
  veil !== 'HIDDEN' && (openness === 'OPEN' || (openness === 'DETAIL' && veil !== 'GUARDED'));

/** Whether players may know that it happened. */
export function isPublic(registry: Registry, fact: Fact): boolean {
  const { secrecy, params } = registry.factType(fact.type);
  return (
    isOpen(secrecy, fact) &&
    Object.entries(params).every(([key, { quotes }]) => {
      const inner = quotes ? (fact[key] as Fact[]) : [];
      return inner.length === 0 || inner.some((each) => isPublic(registry, each));
    })
  );
}

/** Whether players know as much of it as GMs do. */
export function isWhollyPublic(registry: Registry, fact: Fact): boolean {
  const { secrecy, params } = registry.factType(fact.type);
  return (
    isOpen(secrecy, fact) &&
    Object.entries(params).every(([key, { openness, quotes }]) =>
      quotes ? (fact[key] as Fact[]).every((each) => isWhollyPublic(registry, each)) : isOpen(openness, fact),
    )
  );
}

function viewFact(fact: Fact, reading: Reading): FactView {
  const type = reading.registry.factType(fact.type);
  const seen: FactView = { type: fact.type, lines: [] };
  for (const [key, { openness, quotes, onRequest }] of Object.entries(type.params)) {
    if (quotes) seen[key] = viewFacts(fact[key] as Fact[], reading);
    else if (onRequest && !reading.inFull) seen[key] = null;
    else seen[key] = reading.gm || isOpen(openness, fact) ? fact[key] : null;
  }
  // From what this viewer knows, so that words can't say more than the parameters do.
  seen.lines = [type.words(seen, reading)].flat();
  return seen;
}

export const viewFacts = (facts: readonly Fact[], reading: Reading): FactView[] =>
  facts
    .filter((fact) => reading.gm || isPublic(reading.registry, fact))
    .map((fact) => viewFact(fact, reading));

/** The ids of a collection's records that these facts name, in order and with repeats. */
export const mentionedIn = (
  registry: Registry,
  facts: readonly (Fact | FactView)[],
  collection: string,
): string[] =>
  facts.flatMap((fact) =>
    Object.entries(registry.factType(fact.type).params).flatMap(([key, { mentions, quotes }]) => {
      const value = fact[key];
      if (quotes) return mentionedIn(registry, value as Fact[], collection);
      return value != null && mentions?.collection === collection ? mentions.idsOf(value) : [];
    }),
  );
