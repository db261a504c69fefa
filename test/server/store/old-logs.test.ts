// Logs of format 1 that were imported, that are searched, and that are very long.
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { withStore } from '../../../server/cli/stored.ts';
import { lasting, MID_PLAY, oldDatabase, PROMPTS, readMidPlay, serving } from '../../support/old-formats.ts';
import { atEnd, DATABASES } from '../../support/server.ts';
import { runCli, spawnServer } from '../../support/server-process.ts';

const readPrompts = (file) => JSON.parse(readFileSync(`${PROMPTS}/${file}`, 'utf8'));
const TABLES = readPrompts('tables.json');
const SEARCH = `query($filter: LogFilter) { session { log(filter: $filter, first: 100) { edges { node { seq } } } } }`;

describe.each(DATABASES)('on %s', (database) => {
  it('tables with every kind of request read as they did, and know of their import', async () => {
    const server = await serving(await oldDatabase(PROMPTS, database));
    for (const [game, { importSeq, ...seats }] of Object.entries(TABLES)) {
      for (const [role, token] of Object.entries(seats)) {
        const { entries, seq } = readPrompts(`${game}.${role}.json`);
        const read = (await server.logOf(token)).filter((entry) => entry.seq <= seq);
        expect(read).toMatchObject(lasting(entries));
        expect((await server.ask(token, '{ session { importSeq } }')).session).toEqual({ importSeq });
      }
    }
  });

  it('a search finds each old entry by its words and by its characters, and no secret', async () => {
    const server = await serving(await oldDatabase(PROMPTS, database));
    const { player } = TABLES.ghostburn;
    const found = async (filter) =>
      (await server.ask(player, SEARCH, { filter })).session.log.edges.map(({ node }) => node.seq);
    const { entries } = readPrompts('ghostburn.player.json');
    for (const { seq, summary, characterIds } of entries)
      expect(await found({ text: summary.slice(0, 100), characterId: characterIds.at(-1) })).toContain(seq);
    expect(await found({ text: 'lurker' })).toEqual([]);
  });

  it('100,000 entries are upgraded by adding one, though the server is killed along the way', async () => {
    const { id, gm, seq } = JSON.parse(readMidPlay('tables.json')).ghostburn;
    const location = await oldDatabase(MID_PLAY, database);
    const LENGTH = 100_000;
    const [before, after] = JSON.stringify({
      ...{
        seq: '#',
        at: 0,
        kind: 'SETTINGS',
        command: 'renameSession',
        seatId: null,
        seatName: '',
        audience: 'all',
      },
      ...{ threadSeq: null, characterIds: [], lines: [], undoable: false },
      changes: [{ path: ['name'], after: 'Market $' }],
    }).split('"#"');
    const body = `'${before}' || n || '${after.replace('$', "' || n || '")}'`;
    const sql = (query) => withStore(location, ({ driver }) => driver.prisma.$queryRawUnsafe(query));
    await sql(`
      WITH RECURSIVE counted(n) AS (SELECT ${seq + 1} UNION ALL SELECT n + 1 FROM counted WHERE n < ${LENGTH})
      INSERT INTO "Entry" ("sessionId", "seq", "version", "at", "kind", "audience", "ids", "words", "body")
      SELECT '${id}', n, 1, 0, 'SETTINGS', 'all', ' ', '', ${body} FROM counted`);
    const stored = async () => {
      const sizes = 'count(*) AS "entries", sum(length("body")) AS "size"';
      return sql(
        `SELECT ${sizes} FROM "Entry" WHERE "sessionId" = '${id}' GROUP BY "version" ORDER BY "version"`,
      );
    };
    const [old] = await stored();

    const doomed = await spawnServer(location);
    atEnd(doomed.kill);
    await doomed.gql(null, '{ __typename }');
    const asking = doomed.gql(gm, '{ session { name } }').catch(() => 'unanswered');
    await pause(100);
    await doomed.kill();
    expect(await asking).toBe('unanswered');

    const server = await serving(location);
    expect(await server.stateOf(gm)).toMatchObject({ name: `Market ${LENGTH}`, seq: LENGTH + 1 });
    const [kept, added] = await stored();
    expect([kept, Number(kept.entries), Number(added.entries)]).toEqual([old, LENGTH, 1]);
    expect((await server.roll(gm)).seq).toBe(LENGTH + 2);
  }, 60_000);
});

it.each(['ghostburn.gm.json', 'ghostburn.jsonl'])(
  'verify tells of the import in the old %s',
  async (file) => {
    const { stdout } = await runCli(['verify', `${PROMPTS}/${file}`]);
    expect(stdout).toMatch(/^1 roll verified\n/);
    expect(stdout).toContain(`the entries before ${TABLES.ghostburn.importSeq} came from an archive`);
  },
);
