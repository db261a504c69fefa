// How a fact is told away from the log. Its declaration says so, and so no recap or channel keeps a list of facts.
import type { EntryView } from './entry.ts';
import type { FactType, FactView, Mention, Telling } from './fact.ts';
import type { Registry } from './registry.ts';

/**
 * A fact's place in an evening's story.
 * - HEADING: it opens a section, as a scene does.
 * - EVENT: it is told where it happened. Several of one type in a row are told together.
 * - ENTRANCE: an event that is told only once play has begun. Until then it is part of setting the table up.
 * - BACKDROP: it holds until the next of its type, as weather does, and is told only if something was played in it.
 * - TOTAL: all of its type are gathered, and told together when the story turns to something else.
 * - RUNNING_TOTAL: it sums up its thread so far, so only each thread's last counts. These are gathered too, and told
 *   ahead of the events that they span.
 */
export const STORY_ROLES = ['HEADING', 'EVENT', 'ENTRANCE', 'BACKDROP', 'TOTAL', 'RUNNING_TOTAL'] as const;
export type StoryRole = (typeof STORY_ROLES)[number];

/** Typed as a method, which lets facts with different parameters share a list. */
type RoleOf<Seen> = { roleOf(seen: Seen): StoryRole | null }['roleOf'];

export interface Story<Seen> {
  /** A function gives null for the facts that the story leaves out. */
  as: StoryRole | RoleOf<Seen>;
  /** Tells one or more facts together, oldest first. Left out, each is told in its own words. */
  words?(run: Seen[], telling: Telling): string | string[];
  /** The character who dies in it. The totals that are being gathered no longer tell of them. */
  dies?(seen: Seen): Mention | null;
}

export interface News<Seen> {
  /** The emoji that starts each line. */
  icon: string;
  /** Left out, its own words. No lines, no news. */
  words?(seen: Seen, telling: Telling): string | string[];
}

/** A character for whom the table now waits. */
export interface Call {
  character: Mention;
  /** What follows their name, such as "has the turn". */
  why: string;
}

/** Each is given the fact as a spectator knows it. A fact that another quotes is retold too, unless it is being undone. */
export interface Retelling<Seen> {
  /** How a recap tells it. Left out, it doesn't. */
  story?: Story<Seen>;
  /** How a chat channel is told of it. Left out, it isn't. */
  news?: News<Seen>;
  /** Whose players it pings, if they asked for that. */
  calls?(seen: Seen): Call[];
}

/** These facts and those that they quote, in order, each with its declaration. */
export const withQuoted = (registry: Registry, facts: readonly FactView[]): [FactView, FactType][] =>
  facts.flatMap((fact) => {
    const type = registry.factType(fact.type);
    const quoted = Object.entries(type.params).flatMap(([key, { quotes }]) =>
      quotes ? (fact[key] as FactView[]) : [],
    );
    return [[fact, type], ...withQuoted(registry, quoted)];
  });

/** The facts of an entry that undoes another are that one's, and are not to be told as if they had just happened. */
export const isUndoing = (entry: EntryView): boolean =>
  entry.__typename === 'TableChange' && entry.undoes !== null;
