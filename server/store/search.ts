// The database narrows a search by all that an entry holds. What is left is then checked against the viewer's own
// view of it, so that a filter never tells of something hidden.
import { foldText } from '../../shared/basics/text.ts';
import type { EntryView } from '../../shared/engine/entry.ts';
import type { SessionEvent } from '../../shared/engine/event.ts';
import type { SessionState } from '../../shared/engine/state.ts';
import { audiencesOf, GM_VIEWER, SPECTATOR_VIEWER, type Viewer } from '../../shared/engine/viewer.ts';
import { viewEntry } from '../../shared/session.ts';
import type { Prisma } from './generated/sqlite/client.ts';

export type EntryFilter = Prisma.EntryWhereInput;

export interface LogFilter {
  kinds?: string[] | null;
  characterId?: string | null;
  seatId?: string | null;
  /** ISO 8601. `since` is included and `until` is not. */
  since?: string | null;
  until?: string | null;
  text?: string | null;
}

const NOT_WORD = /[^\p{L}\p{N}]+/gu;
/** What PostgreSQL's text can't hold. */
const UNSTORABLE = /[\0\p{Cs}]/gu;
const MAX_NARROWING_WORDS = 8;

const textOf = ({ summary, details }: EntryView): string => foldText([summary, ...details].join(' '));

/** The entry as a GM reads it, and then as others do, whose words may differ. */
function readingsOf(event: SessionEvent, state: SessionState): EntryView[] {
  const told = { ...event, changes: [] };
  const seesAll = { ...GM_VIEWER, key: event.audience };
  const roller =
    event.roll && event.roll.visibility !== 'PUBLIC'
      ? [{ ...SPECTATOR_VIEWER, key: event.roll.rollerKey }]
      : [];
  return [seesAll, SPECTATOR_VIEWER, ...roller].flatMap(
    (viewer) => viewEntry(told, state, viewer, { patched: false }) ?? [],
  );
}

/** The columns that a search is narrowed by. `shared` is the entry, if it looks alike to everyone. */
export function searchColumns(
  event: SessionEvent,
  state: SessionState,
  shared?: EntryView,
): { ids: string; words: string } {
  const [whole, ...lesser] = shared ? [shared] : readingsOf(event, state);
  const text = whole ? textOf(whole) : '';
  const others = lesser.map(textOf).filter((each) => each !== text);
  return {
    ids: ` ${[event.seatId ?? '', ...(whole?.characterIds ?? [])].join(' ')} `.replace(UNSTORABLE, ' '),
    words: [text, ...others].join(' ').replace(UNSTORABLE, ' '),
  };
}

const timeOf = (instant?: string | null): number | undefined => (instant ? Date.parse(instant) : undefined);

export function narrowing(viewer: Viewer, filter: LogFilter = {}): EntryFilter {
  const ids = [filter.characterId, filter.seatId].filter((id) => id != null);
  const words = foldText(filter.text ?? '')
    .split(NOT_WORD)
    .filter(Boolean);
  return {
    audience: { in: audiencesOf(viewer) },
    kind: filter.kinds?.length ? { in: [...new Set(filter.kinds)] } : undefined,
    at: { gte: timeOf(filter.since), lt: timeOf(filter.until) },
    AND: [
      ...ids.map((id) => ({ ids: { contains: ` ${id.replace(/[^\w-]/g, '_')} ` } })),
      ...words.slice(0, MAX_NARROWING_WORDS).map((word) => ({ words: { contains: word } })),
    ],
  };
}

/** A text matches when each of its words is in the entry, in any order, case or accents. */
export function matcher({ characterId, seatId, text }: LogFilter = {}): (entry: EntryView) => boolean {
  const words = foldText(text ?? '')
    .split(/\s+/)
    .filter(Boolean);
  return (entry) => {
    if (characterId != null && !entry.characterIds.includes(characterId)) return false;
    if (seatId != null && entry.seatId !== seatId) return false;
    const seen = words.length > 0 ? textOf(entry) : '';
    return words.every((word) => seen.includes(word));
  };
}
