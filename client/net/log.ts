import type { EntryKind } from '../../shared/basics/entry-kinds.ts';
import type { EntryView } from '../../shared/engine/entry.ts';
import type { Connection } from './connection.svelte.ts';
import { LOG_PAGE, THREAD_SEQS } from './documents.ts';

const LARGEST_PAGE = 200;

export interface LogFilter {
  text?: string;
  kinds?: EntryKind[];
  characterId?: string;
  seatId?: string;
}

export interface LogPage {
  entries: EntryView[];
  /** Where to go on from in the same direction; null at the log's end. A filtered page may be empty before that. */
  next: number | null;
}

interface Answer {
  session: {
    log: {
      edges: { json: EntryView }[];
      pageInfo: { hasPreviousPage: boolean; hasNextPage: boolean; startCursor: string; endCursor: string };
    };
  };
}

export async function readLog(
  connection: Pick<Connection, 'call'>,
  from: { before: number } | { after: number },
  size: number,
  filter?: LogFilter,
): Promise<LogPage> {
  const back = 'before' in from;
  const range = back
    ? { last: size, before: String(from.before) }
    : { first: size, after: String(from.after) };
  const { edges, pageInfo } = (await connection.call<Answer>(LOG_PAGE, { ...range, filter })).session.log;
  const [more, cursor] = back
    ? [pageInfo.hasPreviousPage, pageInfo.startCursor]
    : [pageInfo.hasNextPage, pageInfo.endCursor];
  return { entries: edges.map(({ json }) => json), next: more ? Number(cursor) : null };
}

/** The entries of the thread that began at `seq`. Only a page of the log has them whole, with their facts. */
export async function readThread(connection: Pick<Connection, 'call'>, seq: number): Promise<EntryView[]> {
  const { session } = await connection.call<{ session: { thread: { seq: number }[] } }>(THREAD_SEQS, { seq });
  let wanted = session.thread.map((entry) => entry.seq);
  const thread: EntryView[] = [];
  while (wanted.length > 0) {
    const first = Math.min(...wanted);
    const last = Math.max(...wanted.filter((each) => each < first + LARGEST_PAGE));
    const { entries, next } = await readLog(connection, { after: first - 1 }, last - first + 1);
    thread.push(...entries.filter((entry) => wanted.includes(entry.seq)));
    wanted = wanted.filter((each) => next !== null && each > next);
  }
  return thread;
}
