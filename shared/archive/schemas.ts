// What an archive is checked against: the features' declared schemas, with one game's own in their slots.
import { z } from 'zod';
import { id, seq, typeNames, whole } from '../basics/fields.ts';
import { eventFields, type SessionEvent } from '../engine/event.ts';
import type { Game } from '../engine/game.ts';
import { seat } from '../engine/seat.ts';
import { causeSchema } from '../features/requests/cause-types.ts';
import { anyCause } from '../features/requests/schema.ts';
import { registry } from '../registry.ts';
import { LOCAL_PARTS } from './format.ts';
import { TRANSFER_LIMITS } from './limits.ts';
import { replacing } from './stand-ins.ts';

const LAST_INSTANT = Date.UTC(9999, 11, 31);

const figure = z.union([z.number(), z.boolean()]);
const seatId = id.regex(/^[\w-]+$/);

/** Whose screens a change shows on is worked out afresh, so a file's word for it is dropped. */
const change = eventFields.changes.element.omit({ seenBy: true });

export const archivedChanges = z.array(change).max(TRANSFER_LIMITS.changesPerEntry);

/** The changes of an entry from before an upgrade. They are never applied, so no part's schema checks them. */
export const outlinedChanges = z.array(
  change.extend({
    before: figure.optional(),
    after: z.union([figure, z.object({ epoch: z.int().optional() })]),
  }),
);

/** `describe` copies a schema, and the copy remembers its original. */
const isCopyOf = (schema: z.core.$ZodType | undefined, original: z.core.$ZodType): boolean =>
  schema !== undefined && (schema === original || isCopyOf(schema._zod.parent, original));

const inGame = (game: Game) => {
  const filled = replacing((schema): z.core.$ZodType | undefined => {
    if (isCopyOf(schema, anyCause)) return filled(causeSchema({ registry, game }));
    const slot = typeNames.get(schema)?.slot;
    return slot && game.schemas[slot];
  });
  return filled;
};

export function eventSchema(game: Game): z.ZodType<SessionEvent> {
  const event = z.object({
    ...registry.eventShape(game),
    at: whole(0, LAST_INSTANT),
    audience: z.string().regex(/^[\w/-]{1,80}$/, 'must be all, gm or a seat'),
    threadSeq: seq.nullable(),
    undoes: seq.optional(),
    seatId: seatId.nullable(),
    changes: archivedChanges,
  });
  return inGame(game)(event);
}

/** The parts of the state that an archive may change. */
export function partSchemas(game: Game): Map<string, z.ZodType> {
  const filled = inGame(game);
  const parts = [...registry.parts].filter(([name]) => !LOCAL_PARTS.includes(name));
  return new Map<string, z.ZodType>([
    ...parts.map(([name, { schema }]) => [name, filled(schema)] as const),
    ['seats', z.array(seat.extend({ id: seatId, epoch: whole(0, 1e9) }))],
  ]);
}
