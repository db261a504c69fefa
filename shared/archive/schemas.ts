// The session's schemas with one game's own in their slots.
import { z } from 'zod';
import { id, seq, whole } from '../basics/fields.ts';
import { eventFields } from '../engine/event.ts';
import type { Game } from '../engine/game.ts';
import { seat } from '../engine/seat.ts';
import { character } from '../features/characters/schema.ts';
import { advance } from '../features/journey/schema.ts';
import { rollRequest } from '../features/requests/schema.ts';
import { roll } from '../features/rolls/schema.ts';
import { registry } from '../registry.ts';
import { LOCAL_PARTS } from './format.ts';
import { TRANSFER_LIMITS } from './limits.ts';

const LAST_INSTANT = Date.UTC(9999, 11, 31);

const figure = z.union([z.number(), z.boolean()]);

/** The changes of an entry from before an upgrade. They are never applied, so no part's schema checks them. */
export const outlinedChanges = z.array(
  eventFields.changes.element.extend({
    before: figure.optional(),
    after: z.union([figure, z.object({ epoch: z.int().optional() })]),
  }),
);

export function eventSchema(game: Game) {
  const { basis, terms, check } = game.schemas;
  const recorded = roll.shape.check.unwrap().extend({ basis, terms, choice: check });
  return z.object({
    ...registry.eventShape(game),
    at: whole(0, LAST_INSTANT),
    audience: z.string().regex(/^[\w/-]{1,80}$/, 'must be all, gm or a seat'),
    threadSeq: seq.nullable(),
    undoes: seq.optional(),
    seatId: id.regex(/^[\w-]+$/).nullable(),
    changes: eventFields.changes.max(TRANSFER_LIMITS.changesPerEntry),
    roll: roll.extend({ firstSeq: seq, check: recorded.nullable() }).optional(),
  });
}

/** The parts of the state that an archive may change. */
export function partSchemas({ schemas: { sheet, check, rules } }: Game): Map<string, z.ZodType> {
  const parts = Object.fromEntries([...registry.parts].map(([name, { schema }]) => [name, schema]));
  const test = advance.shape.tests.element.extend({ check });
  const asked = advance.shape.asked.element.extend({ test });
  const importedSeat = seat.extend({ id: id.regex(/^[\w-]+$/), epoch: whole(0, 1e9) });
  return new Map<string, z.ZodType>(
    Object.entries({
      ...parts,
      seats: z.array(importedSeat),
      houseRules: rules,
      characters: z.array(character.extend({ sheet })),
      requests: z.array(rollRequest.extend({ check })),
      advance: advance.extend({ tests: z.array(test), asked: z.array(asked) }).nullable(),
    }).filter(([part]) => !LOCAL_PARTS.includes(part)),
  );
}
