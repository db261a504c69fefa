import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { messageOf, Refusal } from '../../shared/basics/refusal.ts';
import type { SessionState } from '../../shared/engine/state.ts';
import { HostProblem, noData } from '../problem.ts';
import type { Db, Driver, EntryRow } from './driver.ts';
import { toSnapshotRow } from './entries.ts';
import { GroupCommit } from './group-commit.ts';

export interface StoreLocation {
  dataDir: string;
  /** PostgreSQL. Without it the store is SQLite, in `dataDir`. */
  databaseUrl?: string | undefined;
  /** A mistyped folder or database would otherwise be set up, and look like a server with no sessions. */
  mustExist?: boolean;
}

export const sqliteFile = (dataDir: string): string => join(dataDir, 'fairweather.db');

export function requireSqliteFile(dataDir: string): void {
  if (!existsSync(sqliteFile(dataDir))) throw noData(dataDir);
}

const TRANSACTION_TIMEOUT_MS = 30_000;
const OUT_OF_SPACE = /disk is full|no space left|could not extend/i;

/** Thrown inside a transaction to roll it back when a row that must be new is not. */
class Taken extends Error {}

/** The one way to the database. Whatever goes wrong there comes out as an `UNAVAILABLE` refusal. */
export class Store {
  readonly driver: Driver;
  readonly #commits: GroupCommit;
  readonly #log: Logger;

  constructor(driver: Driver, log: Logger) {
    this.driver = driver;
    this.#commits = new GroupCommit(driver);
    this.#log = log;
  }

  /** On SQLite nothing else runs meanwhile, so keep `work` short and never call the store from inside it. */
  use<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return this.driver.exclusively(() => work(this.driver.prisma)).catch(this.#unavailable);
  }

  /** Begin `work` with a write: SQLite can't turn a read into a write once another process has written. */
  transaction<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return this.use(() =>
      this.driver.prisma.$transaction(work, {
        timeout: TRANSACTION_TIMEOUT_MS,
        maxWait: TRANSACTION_TIMEOUT_MS,
      }),
    );
  }

  /**
   * Commits one entry, and with it whatever `alongside` writes. False, with nothing written, if its `seq` or
   * request was taken.
   */
  async append(row: EntryRow, alongside?: (db: Db) => Promise<unknown>): Promise<boolean> {
    if (!alongside) return this.#commits.append(row).catch(this.#unavailable);
    const added = await this.unlessTaken(async (db) => {
      await db.entry.create({ data: row, select: { seq: true } });
      await alongside(db);
    });
    if (added) this.driver.notify({ heads: [[row.sessionId, row.seq]] });
    return added;
  }

  /** Commits a run of entries to a session that nothing else writes to, such as one being imported. */
  async appendAll(rows: EntryRow[]): Promise<void> {
    const added = await this.driver.append(rows).catch(this.#unavailable);
    if (added.includes(false)) throw new Error('An entry was already in the log');
  }

  async saveSnapshot(state: SessionState): Promise<void> {
    await this.driver.saveSnapshot(toSnapshotRow(state)).catch(this.#unavailable);
  }

  /** A transaction that gives false, with nothing written, if it meets a unique key that is in use. */
  async unlessTaken(work: (db: Db) => Promise<unknown>): Promise<boolean> {
    try {
      await this.transaction((db) =>
        work(db).catch((error: { code?: string }) =>
          Promise.reject(error.code === 'P2002' ? new Taken() : error),
        ),
      );
      return true;
    } catch (error) {
      if (error instanceof Taken) return false;
      throw error;
    }
  }

  /** The last `seq` of each session. One that is deleted or unlisted is left out. */
  async heads(sessionIds: string[]): Promise<Map<string, number>> {
    return new Map(await this.driver.heads(sessionIds).catch(this.#unavailable));
  }

  close(): Promise<void> {
    return this.driver.close();
  }

  readonly #unavailable = (error: unknown): never => {
    if (error instanceof Refusal || error instanceof Taken) throw error;
    this.#log.error({ err: error }, 'The database failed');
    const cause = OUT_OF_SPACE.test(messageOf(error))
      ? 'is out of disk space'
      : "can't use its database just now";
    throw new Refusal(
      'UNAVAILABLE',
      `The server ${cause}. Try again shortly, and tell the host if it goes on.`,
    );
  };
}

/** Each driver is loaded only when it is used, which keeps start-up quick and memory small. */
async function openDriver({ dataDir, databaseUrl, mustExist }: StoreLocation, log: Logger): Promise<Driver> {
  if (databaseUrl) return (await import('./postgres.ts')).openPostgres(databaseUrl, log, mustExist);
  if (mustExist) requireSqliteFile(dataDir);
  // It holds join codes and hidden rolls, so it is for the host's account alone.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  if (!existsSync(sqliteFile(dataDir))) closeSync(openSync(sqliteFile(dataDir), 'a', 0o600));
  return (await import('./sqlite.ts')).openSqlite(sqliteFile(dataDir), log);
}

export async function openStore(location: StoreLocation, log: Logger): Promise<Store> {
  try {
    return new Store(await openDriver(location, log), log);
  } catch (error) {
    if (error instanceof HostProblem) throw error;
    const cause = messageOf(error) || 'no connection';
    throw new HostProblem(
      location.databaseUrl
        ? `Can't use the PostgreSQL database (${cause}): check --database-url and that it is running.`
        : `Can't keep data in ${location.dataDir} (${cause}): choose another folder with --data-dir.`,
    );
  }
}
