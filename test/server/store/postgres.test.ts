import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { createLogger } from '../../../server/logger.ts';
import { newSessionRow } from '../../../server/service/secrets.ts';
import { openStore } from '../../../server/store/store.ts';
import { hasPostgres, querying } from '../../support/postgres.ts';
import { atEnd, newLocation, startServer } from '../../support/server.ts';

const log = createLogger('silent');

describe.runIf(hasPostgres)('PostgreSQL', () => {
  it('commits what is written after a stall has cut a transaction short, and nothing of that one', async () => {
    const location = await newLocation('postgresql');
    const sql = (text) => querying(location.databaseUrl, text);
    await sql('CREATE TABLE resumed ()');
    const store = await openStore(location, log);
    atEnd(() => store.close());
    const [cutShort, later] = [newSessionRow('GHOSTBURN'), newSessionRow('GHOSTBURN')];

    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    let refusal;
    try {
      store
        .transaction(async (db) => {
          await db.session.create({ data: cutShort });
          await db.$executeRaw`DO $$ BEGIN
            WHILE NOT EXISTS (SELECT FROM resumed) LOOP PERFORM pg_sleep(0.01); END LOOP; END $$`;
        })
        .catch((error) => (refusal = error));
      while ((await sql(`SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'`)).length === 0);
      for (; !refusal; await nextTurn()) vi.advanceTimersByTime(1000);
    } finally {
      vi.useRealTimers();
    }
    expect(refusal.code).toBe('UNAVAILABLE');
    await sql('INSERT INTO resumed DEFAULT VALUES');

    await store.use((db) => db.session.createMany({ data: [later] }));
    expect(await sql('SELECT "id" FROM "Session"')).toEqual([{ id: later.id }]);
  });

  it("works in the user's own schema", async () => {
    const location = await newLocation('postgresql');
    await querying(location.databaseUrl, 'CREATE SCHEMA AUTHORIZATION CURRENT_USER');
    const server = await startServer(location);
    await server.roll((await server.create()).token);
    expect(await querying(location.databaseUrl, 'SELECT "seq" FROM test."Entry"')).toHaveLength(2);
  });

  it('is not set up in an encoding that lacks characters', async () => {
    const location = await newLocation('postgresql');
    await querying(location.databaseUrl, `CREATE DATABASE western ENCODING 'WIN1252' TEMPLATE template0`);
    const databaseUrl = new URL('western', location.databaseUrl).href;
    await expect(openStore({ ...location, databaseUrl }, log)).rejects.toThrow(/WIN1252.*UTF8/);
  });
});
