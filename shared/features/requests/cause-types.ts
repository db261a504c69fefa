// The types of cause that a session can have: every feature's, and its own game's.
import { z } from 'zod';
import type { Game } from '../../engine/game.ts';
import { GONE, prunerOf, type IsMissing } from '../../engine/references.ts';
import type { Registry } from '../../engine/registry.ts';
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

/** For a cause from a file. It refuses another game's. */
export function causeSchema(rules: Rules): z.ZodType<Cause> {
  const options = [...causeTypes(rules).values()].map(({ schema }) => schema);
  return z.discriminatedUnion('type', options as [z.ZodObject]) as z.ZodType as z.ZodType<Cause>;
}

/** A cause without its loose references to missing records, or null if it can't stand without one. */
export function pruneCause(rules: Rules, cause: Cause, isMissing: IsMissing): Cause | null {
  const left = prunerOf(typeOfCause(rules, cause).schema, rules.game)?.(cause, isMissing) ?? cause;
  return left === GONE ? null : (left as Cause);
}
