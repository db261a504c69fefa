import { copyFileSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { withStore } from '../../../server/cli/stored.ts';
import { copyDatabase } from '../../../server/store/copy.ts';
import { sqliteFile } from '../../../server/store/store.ts';
import { FORMAT_VERSION } from '../../../shared/session/event.ts';
import { sessionState } from '../../../shared/session/state.ts';
import { FIXTURE_QUERY } from '../../support/fixture-query.ts';
import { range } from '../../support/long-log.ts';
import { locationArgs, runCli } from '../../support/server-process.ts';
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
        copyFileSync(sqliteFile(folder), sqliteFile(location.dataDir));
        if (location.databaseUrl) {
          await withStore({ dataDir: location.dataDir }, (from) =>
            withStore(location, (to) => copyDatabase(from.driver.prisma, to.driver.prisma)),
          );
        }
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

    it('restores as a backup, with every entry', async () => {
      const location = await newLocation();
      await runCli(['restore', sqliteFile(folder), ...locationArgs(location)]);
      const server = await startServer(location);
      for (const { token, sees } of seats) {
        const { edges } = (await server.ask(token, FIXTURE_QUERY)).session.log;
        expect(edges.filter(({ node }) => node.seq <= sees.session.seq)).toEqual(sees.session.log.edges);
      }
    });
  },
);
