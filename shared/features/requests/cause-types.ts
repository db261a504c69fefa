// The types of cause that a session can have: every feature's, and its own game's.
import { z } from 'zod';
import type { Draft } from '../../engine/draft.ts';
import type { Game } from '../../engine/game.ts';
import { droppingDeleted, GONE, hidingUnknown, referencesIn, type Visit } from '../../engine/references.ts';
import type { Registry } from '../../engine/registry.ts';
import type { Sight } from '../../engine/sight.ts';
import type { Collection } from '../../engine/state.ts';
import type { Cause, CauseType } from './cause.ts';

interface Rules {
  registry: Registry;
  game: Game;
}

type Listed = CauseType & { schema: z.ZodObject };

const listed = new WeakMap<Game, Map<string, Listed>>();

function causeTypes({ registry, game }: Rules): Map<string, Listed> {
  const known = listed.get(game);
  if (known) return known;
  const types = new Map<string, Listed>();
  for (const each of [...registry.features, game].flatMap(({ causes = {} }) => Object.values(causes))) {
    if (types.has(each.type)) throw new Error(`Two causes are named ${each.type}.`);
    types.set(each.type, { ...each, schema: z.object({ ...each.fields, type: z.literal(each.type) }) });
  }
  listed.set(game, types);
  return types;
}

export function typeOfCause(rules: Rules, { type }: Cause): Listed {
  const found = causeTypes(rules).get(type);
  if (!found) throw new Error(`No feature or game lists the cause ${type}.`);
  return found;
}

/** The name of the player who asked for this roll. Null if a GM or the rules did. */
export const askerOf = (rules: Rules, { cause }: { cause: Cause | null }): string | null =>
  (cause && typeOfCause(rules, cause).asker?.(cause)) ?? null;

/** For a cause from a file. It refuses another game's. */
export function causeSchema(rules: Rules): z.ZodType<Cause> {
  const options = [...causeTypes(rules).values()].map(({ schema }) => schema);
  return z.discriminatedUnion('type', options as [z.ZodObject]) as z.ZodType as z.ZodType<Cause>;
}

function rewritten(rules: Rules, cause: Cause, visit: Visit): Cause | null {
  const left = referencesIn(typeOfCause(rules, cause).schema, rules.game)?.rewrite(cause, visit) ?? cause;
  return left === GONE ? null : (left as Cause);
}

/** What a viewer may see of a cause. Null if it can't be told without a record that they don't know of. */
export const seenCause = (sight: Sight, cause: Cause): Cause | null =>
  rewritten(sight, cause, hidingUnknown(sight));

/** What is left of a cause now that records may have been deleted. Null if it went with one. */
export const standingCause = (draft: Draft, cause: Cause): Cause | null =>
  rewritten(
    draft,
    cause,
    droppingDeleted((to, id) => draft.find(to as Collection, id) !== undefined),
  );
