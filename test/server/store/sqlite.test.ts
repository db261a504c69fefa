import Database from 'better-sqlite3';
import { expect, it, vi } from 'vitest';
import { openSqlite } from '../../../server/store/sqlite.ts';
import { sqliteFile } from '../../../server/store/store.ts';
import { atEnd, tempFolder } from '../../support/server.ts';

/** A new database, held as a second server holds it for a moment when it starts. */
function lockedFile() {
  const file = sqliteFile(tempFolder());
  const other = new Database(file).exec('BEGIN IMMEDIATE');
  atEnd(() => other.close());
  return { file, other };
}

it('waits for another server that is setting up the same new file', async () => {
  const { file, other } = lockedFile();
  const opening = openSqlite(file);
  other.exec('COMMIT');

  const driver = await opening;
  atEnd(driver.close);
  expect(await driver.prisma.session.count()).toBe(0);
  expect(await driver.prisma.$queryRaw`PRAGMA journal_mode`).toEqual([{ journal_mode: 'wal' }]);
});

it('gives up on a file that stays locked', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  atEnd(vi.useRealTimers);
  const opening = openSqlite(lockedFile().file);
  vi.advanceTimersByTime(5000);
  await expect(opening).rejects.toThrow('database is locked');
});
