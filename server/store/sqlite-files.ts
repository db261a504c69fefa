// Whole copies of a SQLite database.
import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import Database from 'better-sqlite3';
import { messageOf } from '../../shared/basics/refusal.ts';
import { HostProblem } from '../problem.ts';

export function withFile(file: string, work: (sqlite: Database.Database) => unknown): void {
  const sqlite = new Database(file, { fileMustExist: true });
  try {
    work(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Takes in the write-ahead log beside the file, which holds its latest entries. */
export function copyOpenFile(from: string, to: string): void {
  // It holds join codes and hidden rolls, so it is for the host's account alone.
  closeSync(openSync(to, 'wx', 0o600));
  withFile(from, (sqlite) => sqlite.prepare('VACUUM INTO ?').run(to));
}

/** Gives a copy its name only once all of it is on disk. */
export function publishCopy(draft: string, file: string): void {
  const descriptor = openSync(draft, 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
  renameSync(draft, file);
}

/** Call it with the database's write lock held, so that no other server makes the same copy. Gives its path. */
export function backUpBefore(migration: string, file: string): string {
  const backup = file.replace(/(\.db)?$/, `-before-${migration.replace(/^\d+-|\.sql$/g, '')}.db`);
  const draft = `${backup}.partial`;
  try {
    // A kill may have left one.
    for (const leftover of [draft, `${draft}-journal`]) rmSync(leftover, { force: true });
    copyOpenFile(file, draft);
    publishCopy(draft, backup);
    return backup;
  } catch (error) {
    rmSync(draft, { force: true });
    throw new HostProblem(
      `Can't write ${backup} (${messageOf(error)}), so the database was not upgraded. Make room for a copy of it, and start again.`,
    );
  }
}
