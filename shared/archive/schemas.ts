// The session's schemas with one game's own in their slots.
import { z } from 'zod';
import { id, seq, whole } from '../basics/fields.ts';
import type { Game } from '../engine/game.ts';
import { TEXT_LIMITS } from '../basics/limits.ts';
import { sessionEvent } from '../engine/event.ts';
import { roll } from '../features/rolls/schema.ts';
import { sessionState } from '../engine/state.ts';
import { LOCAL_PARTS } from './format.ts';
import { TRANSFER_LIMITS } from './limits.ts';

const LAST_INSTANT = Date.UTC(9999, 11, 31);

const figure = z.union([z.number(), z.boolean()]);

/** The changes of an entry from before an upgrade. They are never applied, so no part's schema checks them. */
export const outlinedChanges = z.array(
  sessionEvent.shape.changes.element.extend({
    before: figure.optional(),
    after: z.union([figure, z.object({ epoch: z.int().optional() })]),
  }),
);

export function eventSchema({ schemas: { basis, terms, check } }: Game) {
  const recorded = roll.shape.check.unwrap().extend({ basis, terms, choice: check });
  return sessionEvent.extend({
    at: whole(0, LAST_INSTANT),
    audience: z.string().regex(/^[\w/-]{1,80}$/, 'must be all, gm or a seat'),
    chat: z.string().max(TEXT_LIMITS.chat).optional(),
    threadSeq: seq.nullable(),
    undoes: seq.optional(),
    characterIds: z.array(id.regex(/^[\w-]+$/)),
    seatId: id.regex(/^[\w-]+$/).nullable(),
    changes: sessionEvent.shape.changes.max(TRANSFER_LIMITS.changesPerEntry),
    roll: roll.extend({ firstSeq: seq, check: recorded.nullable() }).optional(),
  });
}

/** The parts of the state that an archive may change. */
export function partSchemas({ schemas: { sheet, check, rules } }: Game): Map<string, z.ZodType> {
  const { id: _id, game: _game, seq: _seq, ...parts } = sessionState.shape;
  const advance = parts.advance.unwrap();
  const test = advance.shape.tests.element.extend({ check });
  const asked = advance.shape.asked.element.extend({ test });
  const seat = parts.seats.element.extend({ id: id.regex(/^[\w-]+$/), epoch: whole(0, 1e9) });
  return new Map<string, z.ZodType>(
    Object.entries({
      ...parts,
      seats: z.array(seat),
      houseRules: rules,
      characters: z.array(parts.characters.element.extend({ sheet })),
      requests: z.array(parts.requests.element.extend({ check })),
      advance: advance.extend({ tests: z.array(test), asked: z.array(asked) }).nullable(),
    }).filter(([part]) => !LOCAL_PARTS.includes(part)),
  );
}
