import type { EntryKind } from '../../shared/basics/entry-kinds.ts';
import type { EntryView } from '../../shared/engine/entry.ts';
import type { Connection } from './connection.svelte.ts';
import { LOG_PAGE } from './documents.ts';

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
