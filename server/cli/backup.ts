import { chmodSync, copyFileSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type Database from 'better-sqlite3';
import { messageOf } from '../../shared/basics/refusal.ts';
import { plural } from '../../shared/basics/text.ts';
import { HostProblem, noData } from '../problem.ts';
import { copyDatabase } from '../store/copy.ts';
import type { Db } from '../store/driver.ts';
import { copyOpenFile, publishCopy, withFile } from '../store/sqlite-files.ts';
import { requireSqliteFile, sqliteFile, type Store, type StoreLocation } from '../store/store.ts';
import { renewDice } from './renew-dice.ts';
import { withStore } from './stored.ts';

const DAY_MS = 86_400_000;

/** One transaction on each side: the source is read as of one moment, and the copy lands whole or not at all. */
function copy(from: StoreLocation, to: StoreLocation): Promise<number> {
  const inTransaction = <T>(location: StoreLocation, work: (db: Db) => Promise<T>): Promise<T> =>
    withStore(location, ({ driver }: Store) =>
      driver.prisma.$transaction(
        async (db) => {
          if (location.databaseUrl) await db.$executeRaw`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ`;
          return work(db);
        },
        { timeout: DAY_MS },
      ),
    );
  return inTransaction(from, (source) =>
    inTransaction(to, async (target) => {
      if (await target.session.count()) {
        throw new HostProblem(
          'This database already has sessions: restore into a new --data-dir or an empty database.',
        );
      }
      return copyDatabase(source, target);
    }),
  );
}

async function inScratchFolder(parent: string, failure: string, work: (dataDir: string) => Promise<void>) {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(parent, '.fairweather-'));
    await work(folder);
  } catch (error) {
    throw error instanceof HostProblem ? error : new HostProblem(`${failure} (${messageOf(error)}).`);
  } finally {
    if (folder) rmSync(folder, { recursive: true });
  }
}

const hasTables = (sqlite: Database.Database): boolean =>
  sqlite.prepare(`SELECT 1 FROM sqlite_master WHERE name IN ('Migration', 'Entry')`).all().length === 2;

/** A backup is a SQLite database, whichever kind it was taken from. It gets its name only once it is whole. */
export async function backup(location: StoreLocation, name?: string): Promise<void> {
  if (!location.databaseUrl) requireSqliteFile(location.dataDir);
  const file = resolve(name ?? `fairweather-${new Date().toISOString().slice(0, 19).replaceAll(':', '')}.db`);
  if (existsSync(file)) throw new HostProblem(`${file} exists already: name a new file.`);

  await inScratchFolder(dirname(file), `Can't write ${file}`, async (dataDir) => {
    const draft = sqliteFile(dataDir);
    if (location.databaseUrl) await copy({ ...location, mustExist: true }, { dataDir });
    else copyOpenFile(sqliteFile(location.dataDir), draft);
    withFile(draft, (sqlite) => {
      // A server that is starting for the first time makes its file before its tables.
      if (!hasTables(sqlite)) throw noData(location.dataDir);
    });
    publishCopy(draft, file);
  });
  console.log(`Backed up to ${file}`);
}

export async function restore(location: StoreLocation, file: string): Promise<void> {
  // Works on a copy, since it gets new dice keys, and opening one from an older release migrates it.
  await inScratchFolder(tmpdir(), `Can't restore ${file}`, async (dataDir) => {
    // A server's own database has such a log, if it is running or was killed. A backup may be on a read-only disk.
    const hasLog = existsSync(`${realpathSync(file)}-wal`);
    (hasLog ? copyOpenFile : copyFileSync)(file, sqliteFile(dataDir));
    chmodSync(sqliteFile(dataDir), 0o600);
    withFile(sqliteFile(dataDir), (sqlite) => {
      if (!hasTables(sqlite)) throw new Error('it is not a Fairweather backup');
      if (sqlite.pragma('quick_check', { simple: true }) !== 'ok') throw new Error('it is damaged');
    });
    await renewDice({ dataDir });
    const count = await copy({ dataDir }, location);
    console.log(`Restored ${plural(count, 'session')}.`);
  });
}
