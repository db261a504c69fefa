import { refuse } from '../../shared/refusal.ts';
import { FORMAT_VERSION } from '../../shared/session/event.ts';
import type { SessionEvent } from '../../shared/session/event.ts';
import type { SessionState } from '../../shared/session/state.ts';
import type { EntryView } from '../../shared/session/view/schema.ts';
import type { Db, EntryRow, SnapshotRow } from './driver.ts';
import { idsColumn, wordsColumn } from './search.ts';
import type { EntryFilter } from './search.ts';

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
  ids: idsColumn(event),
  request: mark?.request ?? null,
  inputHash: mark?.inputHash ?? null,
  words: wordsColumn(event, state, shared),
  body: JSON.stringify(event),
});

function toEvent({ version, body }: Pick<EntryRow, 'version' | 'body'>): SessionEvent {
  if (version > FORMAT_VERSION) {
    refuse(
      'UNAVAILABLE',
      'A newer release of Fairweather wrote to this session. The host must upgrade this server.',
    );
  }
  return JSON.parse(body) as SessionEvent;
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
  return rows.map(toEvent);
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
  return [...(first ? [first] : []), ...later].map(toEvent);
}

export async function findRequest(db: Db, sessionId: string, request: string) {
  // Not findFirst, whose implied order tempts SQLite to walk the whole log.
  const [row] = await db.entry.findMany({
    where: { sessionId, request },
    select: { ...STORED, inputHash: true },
  });
  return row && { event: toEvent(row), inputHash: row.inputHash };
}

/** Null when there is none in today's format; the log is then replayed from its start. */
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
