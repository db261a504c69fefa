import { statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, it, onTestFinished, vi } from 'vitest';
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

it('answers while a long reader, such as a backup, holds up the clearing of deleted rows', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(vi.useRealTimers);
  const file = sqliteFile(tempFolder());
  const driver = await openSqlite(file);
  const reader = new Database(file).exec('BEGIN; SELECT * FROM "Session"');
  atEnd(() => driver.close().then(() => reader.close()));

  const scrubbing = driver.scrub();
  expect(await driver.exclusively(() => driver.prisma.session.count())).toBe(0);
  reader.exec('COMMIT');
  await scrubbing;
  expect(statSync(`${file}-wal`).size).toBe(0);
});

it('gives up on a file that stays locked', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  atEnd(vi.useRealTimers);
  const opening = openSqlite(lockedFile().file);
  vi.advanceTimersByTime(5000);
  await expect(opening).rejects.toThrow('database is locked');
});
