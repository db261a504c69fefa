import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { sqliteFile } from '../../../server/store/store.ts';
import { FIXTURE_QUERY } from '../../support/fixture-query.ts';
import { oldDatabase } from '../../support/old-formats.ts';
import { DATABASES, newLocation, startServer } from '../../support/server.ts';
import { locationArgs, runCli } from '../../support/server-process.ts';
import { stateSchema } from '../../support/table.ts';

const RELEASED_FORMATS = [1];

describe.each(RELEASED_FORMATS)(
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
        const server = await startServer(await oldDatabase(folder, database));
        const { sessions, store } = server.services;

        async function expectAsStored() {
          for (const { token, sees } of seats) {
            const { session } = await server.ask(token, FIXTURE_QUERY);
            const checkpoint = session.log.edges.pop().node;
            expect(checkpoint).toMatchObject({ kind: 'SETTINGS', seq: sees.session.seq + 1 });
            expect(session).toEqual({ ...sees.session, seq: checkpoint.seq });
            expect(stateSchema.safeParse((await sessions.open(token)).state).error).toBeUndefined();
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
