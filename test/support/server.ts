import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { startApp } from '../../server/app.ts';
import { createLogger } from '../../server/logger.ts';
import type { Settings } from '../../server/settings.ts';
import type { StoreLocation } from '../../server/store/store.ts';
import { hasPostgres, startPostgres, type Postgres } from './postgres.ts';
import { clientOf } from './server-client.ts';

export { codeOf, CREATE, dataOf, JOIN, ROLL } from './server-client.ts';

export type Database = 'sqlite' | 'postgresql';

/** For `describe.each(DATABASES)`. */
export const DATABASES: Database[] = hasPostgres ? ['sqlite', 'postgresql'] : ['sqlite'];

const cleanUps: (() => unknown)[] = [];
let postgres: Promise<Postgres> | undefined;

/** Runs when the test file ends, last first. */
export const atEnd = (cleanUp: () => unknown) => void cleanUps.push(cleanUp);

afterAll(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'fairweather-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The test file's PostgreSQL, started on first use. */
export const sharedPostgres = () =>
  (postgres ??= startPostgres().then((started) => {
    atEnd(started.remove);
    return started;
  }));

/** An empty database. Give it to several servers to have them share it. */
export async function newLocation(database: Database = 'sqlite'): Promise<StoreLocation> {
  const databaseUrl = database === 'postgresql' ? await (await sharedPostgres()).newDatabase() : undefined;
  return { dataDir: tempFolder(), databaseUrl };
}

/** A server in this process, on a free port, with rate limits off. It is closed when the test file ends. */
export async function startServer({ database, ...chosen }: Partial<Settings> & { database?: Database } = {}) {
  const location = chosen.dataDir
    ? { dataDir: chosen.dataDir, databaseUrl: chosen.databaseUrl }
    : await newLocation(database);
  const logs: string[] = [];
  const log = createLogger('info', {
    write(line) {
      logs.push(line);
      if (line.includes('"msg":"Unexpected error"')) console.error(line);
    },
  });
  const app = await startApp({ port: 0, host: '127.0.0.1', rateLimit: 'off', ...chosen, ...location }, log);
  const client = clientOf(app.origin);
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= app.close().then(client.disconnect));
  atEnd(close);
  return { ...client, location, logs, services: app.services, port: app.services.settings.port, close };
}
