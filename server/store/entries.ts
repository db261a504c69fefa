import { refuse } from '../../shared/basics/refusal.ts';
import type { EntryView } from '../../shared/engine/entry.ts';
import { FORMAT_VERSION, type SessionEvent } from '../../shared/engine/event.ts';
import type { SessionState } from '../../shared/engine/state.ts';
import { upgradeEvent } from '../../shared/upgrade/event.ts';
import type { OldEvent } from '../../shared/upgrade/format-1.ts';
import type { Db, EntryRow, SnapshotRow } from './driver.ts';
import { searchColumns, type EntryFilter } from './search.ts';

/** What tells a retry from a new command. */
export interface RequestMark {
  request: string;
  inputHash: string;
}

const STORED = { version: true, body: true } as const;

/** `shared` saves work where the caller already has the one view that serves every viewer. */
export const toRow = (
  state: SessionState,
  event: SessionEvent,
  mark?: RequestMark,
  shared?: EntryView,
): EntryRow => ({
  sessionId: state.id,
  seq: event.seq,
  version: FORMAT_VERSION,
  at: event.at,
  kind: event.kind,
  audience: event.audience,
  threadSeq: event.threadSeq,
  request: mark?.request ?? null,
  inputHash: mark?.inputHash ?? null,
  ...searchColumns(event, state, shared),
  body: JSON.stringify(event),
});

/** Entries in an old format are upgraded each time that they are read. */
async function toEvents(
  db: Db,
  sessionId: string,
  rows: Pick<EntryRow, 'version' | 'body'>[],
): Promise<SessionEvent[]> {
  if (rows.some(({ version }) => version > FORMAT_VERSION)) {
    refuse(
      'UNAVAILABLE',
      'A newer release of Fairweather wrote to this session. The host must upgrade this server.',
    );
  }
  if (rows.every(({ version }) => version === FORMAT_VERSION))
    return rows.map(({ body }) => JSON.parse(body) as SessionEvent);
  const session = await db.session.findUnique({ where: { id: sessionId }, select: { game: true } });
  if (!session) return [];
  return rows.map(({ version, body }) =>
    version < FORMAT_VERSION
      ? upgradeEvent(session.game, JSON.parse(body) as OldEvent)
      : (JSON.parse(body) as SessionEvent),
  );
}

export interface EntryRange {
  /** Entries with a `seq` above `after` and below `before`. */
  after: number;
  before: number;
  take: number;
  newestFirst?: boolean;
  filter?: EntryFilter;
}

export async function readEvents(db: Db, sessionId: string, range: EntryRange): Promise<SessionEvent[]> {
  const rows = await db.entry.findMany({
    where: { ...range.filter, sessionId, seq: { gt: range.after, lt: range.before } },
    orderBy: { seq: range.newestFirst ? 'desc' : 'asc' },
    take: range.take,
    select: STORED,
  });
  return toEvents(db, sessionId, rows);
}

/** The entry that began the thread which `seq` is in, and all that continue it, oldest first. */
export async function readThread(db: Db, sessionId: string, seq: number): Promise<SessionEvent[]> {
  const at = (seq: number) =>
    db.entry.findUnique({
      where: { sessionId_seq: { sessionId, seq } },
      select: { ...STORED, threadSeq: true },
    });
  const asked = await at(seq);
  if (!asked) return [];
  const threadSeq = asked.threadSeq ?? seq;
  const first = threadSeq === seq ? asked : await at(threadSeq);
  const later = await db.entry.findMany({
    where: { sessionId, threadSeq, seq: { gt: threadSeq } },
    orderBy: { seq: 'asc' },
    select: STORED,
  });
  return toEvents(db, sessionId, [...(first ? [first] : []), ...later]);
}

export async function findRequest(db: Db, sessionId: string, request: string) {
  // Not findFirst, whose implied order tempts SQLite to walk the whole log.
  const rows = await db.entry.findMany({
    where: { sessionId, request },
    select: { ...STORED, inputHash: true },
  });
  const [event] = await toEvents(db, sessionId, rows);
  return event && { event, inputHash: rows[0]?.inputHash };
}

/** Null when there is none in the present format. */
export async function readSnapshot(db: Db, sessionId: string): Promise<SessionState | null> {
  const row = await db.snapshot.findUnique({ where: { sessionId, version: FORMAT_VERSION } });
  return row && (JSON.parse(row.state) as SessionState);
}

export const toSnapshotRow = (state: SessionState): SnapshotRow => ({
  sessionId: state.id,
  seq: state.seq,
  version: FORMAT_VERSION,
  state: JSON.stringify(state),
});
