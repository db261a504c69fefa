// An archive is JSON Lines: a heading, then a line for each entry of the log, in order.
import { z } from 'zod';
import { id, whole } from '../basics/fields.ts';
import { eventFields, FORMAT_VERSION, type Change, type SessionEvent } from '../engine/event.ts';
import type { SessionState } from '../engine/state.ts';
import { audiencesOf, type Viewer } from '../engine/viewer.ts';
import type { Favourite } from '../features/favourites/schema.ts';
import { rollAccess, viewRoll } from '../features/rolls/view.ts';

export const ARCHIVE_FORMAT = 'fairweather-archive';

export const archiveHeading = z.object({
  format: z.literal(ARCHIVE_FORMAT),
  version: whole(1, FORMAT_VERSION),
  name: z.string(),
  game: z.string(),
  entries: z.int().min(1),
  /** The seat that made the archive, which its importer gets. */
  seatId: id.nullable(),
});
export type ArchiveHeading = z.output<typeof archiveHeading>;

/** Stands for an entry that only another seat may see. It keeps the place, and what the table's state needs. */
export const blank = z.object({
  seq: z.int(),
  blank: z.literal(true),
  changes: eventFields.changes.default([]),
});

export const headingOf = ({ name, game, seq }: SessionState, { seatId }: Viewer): ArchiveHeading => ({
  format: ARCHIVE_FORMAT,
  version: FORMAT_VERSION,
  name,
  game,
  entries: seq,
  seatId,
});

/** They belong to one server's dice key and webhooks, and would show whose the blanks are. */
export const LOCAL_PARTS = ['provenRolls', 'pings'];

const isLocal = ({ path: [part = ''] }: Change): boolean => LOCAL_PARTS.includes(part);

function travels(change: Change, viewer: Viewer): boolean {
  const { path, before, after } = change;
  if (path[0] === 'favourites') return ((after ?? before) as Partial<Favourite>).seatId === viewer.seatId;
  return !isLocal(change);
}

/** What a change replaced is left out, since replaying gives it. An outline is never replayed, so it goes whole. */
const changesOf = ({ changes, beforeUpgrade }: SessionEvent, gm: Viewer): Change[] =>
  beforeUpgrade
    ? changes.filter((change) => !isLocal(change))
    : changes.filter((change) => travels(change, gm)).map(({ path, after }) => ({ path, after }));

/** An event as a GM's archive holds it. */
export function archived(event: SessionEvent, gm: Viewer): z.input<typeof blank> | SessionEvent {
  const changes = changesOf(event, gm);
  const { roll } = event;
  if (audiencesOf(gm).includes(event.audience))
    return {
      ...event,
      changes,
      roll: roll && { ...roll, proof: viewRoll(roll, rollAccess(roll, gm)).proof },
    };
  const shared = event.beforeUpgrade ? [] : changes.filter(({ path }) => path[0] !== 'favourites');
  return { seq: event.seq, blank: true, ...(shared.length > 0 && { changes: shared }) };
}
