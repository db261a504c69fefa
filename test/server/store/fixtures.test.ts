import { copyFileSync, readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { restore } from '../../../server/cli/backup.ts';
import { sqliteFile } from '../../../server/store/store.ts';
import { FORMAT_VERSION } from '../../../shared/session/event.ts';
import { sessionState } from '../../../shared/session/state.ts';
import { FIXTURE_QUERY } from '../../support/fixture-query.ts';
import { range } from '../../support/long-log.ts';
import { DATABASES, newLocation, startServer } from '../../support/server.ts';

describe.each(range(1, FORMAT_VERSION))(
  'a database of format %i, made by test/fixtures/write-database.ts',
  (version) => {
    const folder = `test/fixtures/databases/format-${version}`;
    const seats = readFileSync(`${folder}/seats.jsonl`, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

    it.each(DATABASES)(
      'opens on %s, from its snapshots and from its log alone, and plays on',
      async (database) => {
        const location = await newLocation(database);
        vi.spyOn(console, 'log').mockImplementation(() => {});
        if (database === 'sqlite') copyFileSync(sqliteFile(folder), sqliteFile(location.dataDir));
        else await restore(location, sqliteFile(folder));
        const server = await startServer(location);
        const { sessions, store } = server.services;

        async function expectAsStored() {
          for (const { token, sees } of seats) {
            expect(await server.ask(token, FIXTURE_QUERY)).toEqual(sees);
            expect(sessionState.safeParse((await sessions.open(token)).state).error).toBeUndefined();
          }
        }
        await expectAsStored();
        await store.use((db) => db.snapshot.deleteMany());
        sessions.evictIdle(0);
        await expectAsStored();
        for (const { token, sees } of seats)
          expect((await server.roll(token)).seq).toBeGreaterThan(sees.session.seq);
      },
    );
  },
);
