import { setTimeout } from 'node:timers/promises';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Database from 'better-sqlite3';
import type { Logger } from 'pino';
import { SerialQueue } from '../serial-queue.ts';
import {
  ENTRY_COLUMNS,
  HEAD_OF_SESSION,
  QUOTED_ENTRY_COLUMNS,
  saveSnapshotSql,
  type Driver,
  type EntryRow,
} from './driver.ts';
import { PrismaClient } from './generated/sqlite/client.ts';
import { CREATE_MIGRATIONS, migrationSql, pendingMigrations, SELECT_MIGRATIONS } from './migrations.ts';
import { backUpBefore } from './sqlite-files.ts';

/** These hold for one connection only, so both connections set them. */
const PRAGMAS = [
  'synchronous = FULL',
  'foreign_keys = ON',
  'secure_delete = ON',
  'cache_size = -8000',
  // Rolls rewrite the same few index pages, and a longer log copies each of them back less often.
  'wal_autocheckpoint = 4000',
];

const LOCK_WAIT_MS = 5000;
const LOCK_RETRY_MS = 20;
/** Another server that is upgrading the database holds its lock for as long as the backup takes. */
const BACKUP_WAIT_MS = 600_000;

/** Tries again for as long as SQLite would wait for a lock. False if it never got through. */
async function keepTrying(attempt: () => boolean | Promise<boolean>): Promise<boolean> {
  const deadline = performance.now() + LOCK_WAIT_MS;
  while (!(await attempt())) {
    if (performance.now() >= deadline) return false;
    await setTimeout(LOCK_RETRY_MS);
  }
  return true;
}

/** False if another server is starting too. This is the one step at which SQLite does not wait for a lock. */
function switchToWal(sqlite: Database.Database): boolean {
  try {
    sqlite.pragma('journal_mode = WAL');
    return true;
  } catch (error) {
    if (error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY')) return false;
    throw error;
  }
}

/** False if another process, such as a backup, is in the way. Waiting for it here would hold up every table. */
function emptyWal(sqlite: Database.Database): boolean {
  sqlite.pragma('busy_timeout = 0');
  try {
    return sqlite.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
  } finally {
    sqlite.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
  }
}

const appliedTo = (sqlite: Database.Database): { name: string }[] =>
  sqlite.prepare(`SELECT 1 FROM sqlite_master WHERE name = 'Migration'`).get()
    ? sqlite.prepare<[], { name: string }>(SELECT_MIGRATIONS).all()
    : [];

async function migrate(sqlite: Database.Database, log?: Logger): Promise<void> {
  // Asked before anything is written, and again under the lock, since another server may be starting too.
  const outdated = pendingMigrations('sqlite', appliedTo(sqlite)).length > 0;
  if (!(await keepTrying(() => switchToWal(sqlite)))) throw new Error('database is locked');
  const bringUpToDate = sqlite.transaction(() => {
    const applied = appliedTo(sqlite);
    const pending = pendingMigrations('sqlite', applied);
    if (applied.length > 0 && pending[0]) {
      const backup = backUpBefore(pending[0], sqlite.name);
      log?.info({ backup }, 'Backed up the database before upgrading it');
    }
    sqlite.exec(`${CREATE_MIGRATIONS}; ${migrationSql('sqlite', pending)}`);
  });
  if (outdated) sqlite.pragma(`busy_timeout = ${BACKUP_WAIT_MS}`);
  bringUpToDate.immediate();
  sqlite.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
}

export async function openSqlite(file: string, log?: Logger): Promise<Driver> {
  const sqlite = new Database(file, { timeout: LOCK_WAIT_MS });
  try {
    for (const pragma of PRAGMAS) sqlite.pragma(pragma);
    await migrate(sqlite, log);
  } catch (error) {
    sqlite.close();
    throw error;
  }
  const prisma = new PrismaClient({ adapter: new PrismaBetterSqlite3({ url: `file:${file}` }) });
  for (const pragma of PRAGMAS) await prisma.$queryRawUnsafe(`PRAGMA ${pragma}`);

  const insert = sqlite.prepare(
    `INSERT INTO "Entry" (${QUOTED_ENTRY_COLUMNS}) VALUES (${ENTRY_COLUMNS.map(() => '?').join()})
     ON CONFLICT DO NOTHING`,
  );
  const insertAll = sqlite.transaction((rows: EntryRow[]) =>
    rows.map((row) => insert.run(ENTRY_COLUMNS.map((column) => row[column])).changes === 1),
  );
  const saveSnapshot = sqlite.prepare(saveSnapshotSql('@sessionId, @seq, @version, @state'));
  const heads = sqlite
    .prepare<[string], [string, number]>(
      `SELECT "id", ${HEAD_OF_SESSION} FROM "Session"
       WHERE "id" IN (SELECT value FROM json_each(?)) AND "discardAt" IS NULL`,
    )
    .raw();

  // Prisma has one connection: a query sent while a transaction is open would run inside it.
  const queue = new SerialQueue();
  return {
    prisma,
    exclusively: (work) => queue.run(work),
    append: (rows) => queue.run(() => insertAll.immediate(rows)),
    rolledBack: () => true,
    saveSnapshot: (row) => queue.run(() => saveSnapshot.run(row)),
    heads: async (sessionIds) => heads.all(JSON.stringify(sessionIds)),
    // SQLite has no notifications. Another process's writes are found by polling.
    notify() {},
    listen() {},
    async scrub() {
      await keepTrying(() => queue.run(() => emptyWal(sqlite)));
    },
    close: () =>
      queue.run(async () => {
        await prisma.$disconnect();
        sqlite.close();
      }),
  };
}
