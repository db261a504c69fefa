// What earlier releases wrote, in test/fixtures. If one of those files fails a test, mend the upgrade: never the file.
import { copyFileSync, readFileSync } from 'node:fs';
import { withStore } from '../../server/cli/stored.ts';
import { entryOf } from '../../server/service/sessions.ts';
import { copyDatabase } from '../../server/store/copy.ts';
import { sqliteFile } from '../../server/store/store.ts';
import { newLocation, startServer, tempFolder, type Database } from './server.ts';
import { commandNamed } from './table.ts';
import { textOf } from './transfer.ts';

export const MID_PLAY = 'test/fixtures/format-1/mid-play';
export const PROMPTS = 'test/fixtures/format-1/prompts';

export const readMidPlay = (file: string): string => readFileSync(`${MID_PLAY}/${file}`, 'utf8');

/** A database of either kind, as release 0.2.0 would have left the SQLite one in this folder. */
export async function oldDatabase(folder: string, database: Database = 'sqlite') {
  const location = await newLocation(database);
  const dataDir = location.databaseUrl ? tempFolder() : location.dataDir;
  copyFileSync(sqliteFile(folder), sqliteFile(dataDir));
  if (!location.databaseUrl) return location;
  await withStore({ dataDir }, (from) =>
    withStore(location, async ({ driver: { prisma } }) => {
      await copyDatabase(from.driver.prisma, prisma);
      await prisma.$executeRaw`DROP TABLE "DeletedToken"`;
      await prisma.$executeRaw`DELETE FROM "Migration" WHERE "name" > '0002'`;
    }),
  );
  return location;
}

export async function serving(location) {
  const server = await startServer(location);
  const { sessions, store } = server.services;
  return {
    ...server,
    send: async (token, name, input = {}) => entryOf(await sessions.run(token, commandNamed(name), input)),
    stateOf: async (token) => (await sessions.open(token)).state,
    logOf: async (token) => JSON.parse(await textOf(server, token, 'log.json')).entries,
    rows: (where) =>
      store.use((db) => db.entry.findMany({ where, orderBy: [{ sessionId: 'asc' }, { seq: 'asc' }] })),
  };
}

/** An old entry must keep every field but these: it can't be undone, and an attack has figures for its base. */
export const lasting = (entries) =>
  JSON.parse(
    JSON.stringify(entries, (key, value) => {
      if (key === 'attack' && value) return { ...value, base: undefined, figures: { minimum: value.base } };
      return key === 'undoable' ? false : value;
    }),
  );
