// The log as a JSON file, which `fairweather verify` reads back.
import { z } from 'zod';
import { seq, whole } from '../basics/fields.ts';
import type { EntryView } from '../engine/entry.ts';
import { FORMAT_VERSION, type SessionEvent } from '../engine/event.ts';
import type { Game } from '../engine/game.ts';
import type { SessionState } from '../engine/state.ts';
import type { Viewer } from '../engine/viewer.ts';
import { rollFields } from '../features/rolls/entry-schema.ts';
import { restartsChains } from '../features/transfer/commands.ts';
import { viewEntry } from '../session.ts';

export const LOG_FORMAT = 'fairweather-log';

/** `imported` marks where the session came from an archive or a backup, and so got new dice commitments. */
export type ExportedEntry = EntryView & { imported?: true };

/** Null for an entry that the viewer does not get, or of which they see only the effect. */
export function exportedEntry(
  event: SessionEvent,
  state: SessionState,
  viewer: Viewer,
): ExportedEntry | null {
  // A patch is a view of the present, which a file of the past has no use for.
  const entry = viewEntry(event, state, viewer, { patched: false, inFull: true });
  if (!entry?.summary) return null;
  return entry.facts.some(restartsChains) ? { ...entry, imported: true } : entry;
}

export const logFile = z.object({
  format: z.literal(LOG_FORMAT),
  version: whole(1, FORMAT_VERSION),
  name: z.string(),
  game: z.string(),
  entries: z.array(z.looseObject({ seq, facts: z.array(z.object({ type: z.string() })).optional() })),
});

const { expression, faces, dice, total, realDice, proof, firstSeq, rollerId, rollerName } = rollFields;

/** Only what verifying reads, since an earlier release's file lacks the fields that rolls have gained. */
export const loggedRoll = ({ schemas: { terms } }: Game) =>
  z.object({
    ...{ expression, faces, dice, total, realDice, proof, firstSeq, rollerId, rollerName },
    seq,
    check: z.object({ diceCount: z.int().nullable(), diceSides: z.int(), terms: terms.nullable() }).nullish(),
  });
