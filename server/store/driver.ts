import type { Entry, Prisma, PrismaClient, Snapshot } from './generated/sqlite/client.ts';

/** Both providers' clients are generated from one schema, so one's types serve for both. */
export type Db = Prisma.TransactionClient;
export type EntryRow = Entry;
export type SnapshotRow = Snapshot;

export const ENTRY_COLUMNS = [
  'sessionId',
  'seq',
  'version',
  'at',
  'kind',
  'audience',
  'threadSeq',
  'ids',
  'request',
  'inputHash',
  'words',
  'body',
] as const satisfies (keyof EntryRow)[];

export const QUOTED_ENTRY_COLUMNS = ENTRY_COLUMNS.map((column) => `"${column}"`).join(', ');

/** A session's last `seq`, as a subquery on a row of "Session". */
export const HEAD_OF_SESSION = '(SELECT MAX("seq") FROM "Entry" WHERE "sessionId" = "Session"."id")';

/** Takes the four columns' values, in each database's own placeholders. */
export const saveSnapshotSql = (values: string): string =>
  `INSERT INTO "Snapshot" ("sessionId", "seq", "version", "state") VALUES (${values}) ON CONFLICT ("sessionId")
   DO UPDATE SET "seq" = excluded."seq", "version" = excluded."version", "state" = excluded."state"`;

/** What one server tells the others. Only ever a hint to look sooner: polling finds the same. */
export interface Notice {
  heads: [sessionId: string, seq: number][];
}

/**
 * What differs between the databases. Writing the log and checking heads are prepared statements, since every roll
 * and every query pays for them; all else goes through `prisma`.
 */
export interface Driver {
  readonly prisma: PrismaClient;
  /** Gives `work` the database to itself, where it must have that. */
  exclusively<T>(work: () => Promise<T>): Promise<T>;
  /** Commits rows together. False for a row whose `seq` or request is already taken. */
  append(rows: EntryRow[]): Promise<boolean[]>;
  /** Whether this error from `append` proves that nothing was written. */
  rolledBack(error: unknown): boolean;
  saveSnapshot(row: SnapshotRow): Promise<unknown>;
  /** The last `seq` of each of these sessions that is listed. */
  heads(sessionIds: string[]): Promise<[sessionId: string, seq: number][]>;
  notify(notice: Notice): void;
  listen(hear: (notice: Notice) => void): void;
  /** Clears what deleted rows left behind in the database's own files, where it can. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}
