import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it, vi } from 'vitest';
import { parcelsFor } from '../../../server/webhooks/parcels.ts';
import { applyPatch } from '../../../shared/engine/patch.ts';
import { SPECTATOR_VIEWER } from '../../../shared/engine/viewer.ts';
import { lasting, MID_PLAY, oldDatabase, readMidPlay, serving } from '../../support/old-formats.ts';
import { atEnd, DATABASES, startServer, tempFolder } from '../../support/server.ts';
import { runCli, spawnServer } from '../../support/server-process.ts';
import { provableRoll, textOf, upload } from '../../support/transfer.ts';

const TABLES = JSON.parse(readMidPlay('tables.json'));
const GAMES = Object.keys(TABLES);
const BACKUP = 'fairweather-before-format-2.db';

/** The old tables, through each door: a database of either kind, or archives imported into a new one. */
async function through(door) {
  if (door !== 'an archive')
    return { server: await serving(await oldDatabase(MID_PLAY, door)), tables: TABLES };
  const server = await serving();
  const tables = {};
  for (const game of GAMES) {
    const { token, seats } = await upload(server, readMidPlay(`${game}.jsonl`));
    tables[game] = { ...TABLES[game], gm: token, player: (await server.join(seats[0].code, 'Ivo')).token };
  }
  return { server, tables };
}

describe.each([...DATABASES, 'an archive'])('a session of format 1, from %s', (door) => {
  it.each(GAMES)('%s: reads as it did, and nothing in it can be undone', async (game) => {
    const { server, tables } = await through(door);
    const { gm, player, seq, dealing } = tables[game];
    const seats = door === 'an archive' ? { gm } : { gm, player };
    for (const [role, token] of Object.entries(seats)) {
      const read = (await server.logOf(token)).filter((entry) => entry.seq <= seq);
      const written = lasting(JSON.parse(readMidPlay(`${game}.${role}.json`)).entries);
      expect(read).toMatchObject(written);
    }
    await expect(server.send(gm, 'undo', { seq: dealing })).rejects.toThrow(
      /before Fairweather was upgraded/,
    );
    await expect(server.send(gm, 'undo', { seq: seq + 1 })).rejects.toThrow(/cannot be undone/);
  });

  it.each(GAMES)(
    '%s: its old rolls are revealed and amended, and its export verifies and imports',
    async (game) => {
      const { server, tables } = await through(door);
      const { gm, player, hidden } = tables[game];
      const { total } = await server.send(player, 'revealRoll', { seq: hidden });
      const extras = [
        { kind: game === 'ghostburn' ? 'BONUS' : 'MODIFIER', amount: 2, source: 'Luck of the draw' },
      ];
      expect(await server.send(gm, 'amendRoll', { seq: hidden, extras })).toMatchObject({ total: total + 2 });
      await provableRoll(server, player);

      for (const [token, name] of [
        [player, 'log.json'],
        [gm, 'archive.jsonl'],
      ]) {
        const file = join(tempFolder(), name);
        writeFileSync(file, await textOf(server, token, name));
        expect((await runCli(['verify', file])).stdout).toMatch(
          /^[1-9]\d* rolls? verified[^]*No faults found/,
        );
      }
      const { token } = await upload(server, await textOf(server, gm, 'archive.jsonl'));
      expect((await server.logOf(token)).slice(0, -1)).toEqual(await server.logOf(gm));
      expect((await server.stateOf(token)).characters).toEqual((await server.stateOf(gm)).characters);
    },
  );

  it('goes on with a Ghostburn combat', async () => {
    const { server, tables } = await through(door);
    const { gm, player, hero, foe, dealt, undealt } = tables.ghostburn;
    const damage = async () =>
      (await server.stateOf(gm)).characters.find(({ id }) => id === foe).sheet.damage;
    await expect(server.send(gm, 'dealGhostburnDamage', { seq: dealt })).rejects.toThrow(
      /applied before the upgrade/,
    );
    const dealing = await server.send(player, 'dealGhostburnDamage', { seq: undealt });
    expect(await damage()).toBe(12);
    await server.send(gm, 'undo', { seq: dealing.seq });
    expect(await damage()).toBe(6);

    const request = (await server.stateOf(gm)).requests.find(({ label }) => label === 'Open');
    const answer = await server.send(player, 'rollGhostburnCheck', {
      characterId: hero,
      answering: request.id,
    });
    expect(answer.summary).toContain('Search');
    expect((await server.send(gm, 'nextTurn')).kind).toBe('TURN');
  });

  it('goes on with a waiting hit, an undealt attack and a paused advance', async () => {
    const { server, tables } = await through(door);
    const { gm, player, hero, foe, undealt, advance } = tables.chronicle;
    const sheetOf = async (id) => (await server.stateOf(gm)).characters.find((each) => each.id === id).sheet;
    const [hit] = (await sheetOf(hero)).hits;
    await server.send(player, 'takeChronicleHit', { characterId: hero, hitId: hit.id });
    expect(await sheetOf(hero)).toMatchObject({ hits: [], damage: hit.amount });
    expect((await server.send(gm, 'dealChronicleHit', { seq: undealt })).characterIds).toContain(foe);

    const { advance: paused } = await server.stateOf(gm);
    const answering = paused.asked[0].requestId;
    const answer = await server.send(player, 'rollChronicleTest', { characterId: hero, answering });
    expect(answer.threadSeq).toBe(advance);
    if ((await server.stateOf(gm)).advance) await server.send(gm, 'finishAdvance');
    expect(await server.stateOf(gm)).toMatchObject({ advance: null, clock: { minute: 8 * 60 + 180 } });
  });
});

describe.each(DATABASES)('the upgrade of a database on %s', (database) => {
  const { id, gm, player, seq } = TABLES.ghostburn;

  it('rewrites no entry, and two servers at once append one checkpoint', async () => {
    const location = await oldDatabase(MID_PLAY, database);
    const servers = await Promise.all([serving(location), serving(location)]);
    const before = await servers[0].rows({});
    const [one, other] = await Promise.all(servers.map((server) => server.stateOf(gm)));
    expect(one).toEqual(other);
    expect(await servers[0].rows({ version: 1 })).toEqual(before);
    expect(await servers[0].rows({ version: 2 })).toMatchObject([{ sessionId: id, seq: seq + 1 }]);
  });

  it('comes to the same table if it is cut short before or after its checkpoint, or has no snapshot', async () => {
    const whole = await (await serving(await oldDatabase(MID_PLAY, database))).stateOf(gm);
    const server = await serving(await oldDatabase(MID_PLAY, database));
    const { store, sessions } = server.services;
    for (const step of ['unlessTaken', 'saveSnapshot']) {
      vi.spyOn(store, step).mockRejectedValueOnce(new Error('Cut short'));
      await expect(server.stateOf(gm)).rejects.toThrow('Cut short');
    }
    expect(await server.stateOf(gm)).toEqual(whole);
    sessions.evictIdle(0);

    const bare = await serving(await oldDatabase(MID_PLAY, database));
    await bare.services.store.use((db) => db.snapshot.deleteMany());
    expect(await bare.stateOf(gm)).toEqual(whole);
  });

  it("takes in an old server's last write", async () => {
    const server = await serving(await oldDatabase(MID_PLAY, database));
    const { store } = server.services;
    const [last] = await server.rows({ sessionId: id, seq });
    const changes = [{ path: ['name'], before: 'Night market', after: 'Day market' }];
    const body = JSON.stringify({ ...JSON.parse(last.body), seq: seq + 1, changes });
    vi.spyOn(store, 'unlessTaken').mockImplementationOnce(async (work) => {
      await store.append({ ...last, seq: seq + 1, body });
      return store.unlessTaken(work);
    });
    expect(await server.stateOf(gm)).toMatchObject({ name: 'Day market', seq: seq + 2 });
  });

  it('brings a client that was behind up to date, and shows a player no secret', async () => {
    const server = await serving(await oldDatabase(MID_PLAY, database));
    const [behind, fresh] = [
      await server.connect(player, { after: 3, sync: true }),
      await server.connect(player, { sync: true }),
    ];
    await expect.poll(() => [behind.views.length, fresh.views.length]).toEqual([1, 1]);
    const [view] = fresh.views;
    expect(behind.views).toEqual([view]);
    const { game, viewerId } = view;
    expect(behind.entries.reduce(applyPatch, { id, game, viewerId })).toEqual(view);
    expect(behind.entries.at(-1)).toMatchObject({
      summary: expect.stringContaining('is upgraded'),
      details: [],
      addedIds: [],
      undoable: false,
    });
    expect(JSON.stringify(behind.entries)).not.toMatch(/Lurker|lurker|Only for GMs|"threat":20/);
    expect(await textOf(server, gm, 'archive.jsonl')).not.toContain('Only for Ivo');
    expect((await server.logOf(gm)).at(-1).summary).toContain('Earlier entries can no longer be undone');
  });
});

it('posts no checkpoint to a webhook, though a request is open', async () => {
  const server = await serving(await oldDatabase(MID_PLAY));
  const { gm, player, hero, seq } = TABLES.ghostburn;
  await server.send(player, 'setDiscordPing', { discordUserId: '123456789012345678' });
  await server.send(gm, 'requestGhostburnCheck', { characterIds: [hero], check: { trick: 'Search' } });
  const { room } = await server.services.sessions.open(player);
  const { events } = await room.readOn(SPECTATOR_VIEWER, seq);
  const [checkpoint, asking] = [events[0], events.at(-1)];
  for (const kind of ['DISCORD', 'SIGNED']) {
    const row = { kind, url: server.url, secret: 'whsec_c2VjcmV0' };
    expect(parcelsFor(row, [asking], room.state)).toHaveLength(1);
    expect(parcelsFor(row, [checkpoint], room.state)).toEqual([]);
  }
});

it.each(GAMES.flatMap((game) => [`${game}.player.json`, `${game}.jsonl`]))(
  'verifies the old %s',
  async (file) => {
    const { stdout } = await runCli(['verify', `${MID_PLAY}/${file}`]);
    expect(stdout).toMatch(/^[1-9]\d* rolls verified[^]*No faults found/);
  },
);

describe('before SQLite is upgraded', () => {
  function rowsIn(file) {
    const sqlite = new Database(file, { readonly: true });
    const rows = ['Migration', 'Entry', 'Snapshot'].map((table) =>
      sqlite.prepare(`SELECT * FROM ${table}`).all(),
    );
    sqlite.close();
    return rows;
  }

  it('is backed up once, by two servers that start together, over what a kill left', async () => {
    const [location, untouched] = [await oldDatabase(MID_PLAY), await oldDatabase(MID_PLAY)];
    const backup = join(location.dataDir, BACKUP);
    writeFileSync(`${backup}.partial`, 'Half a copy');
    const servers = await Promise.all([spawnServer(location), spawnServer(location)]);
    for (const server of servers) atEnd(server.kill);
    await Promise.all(servers.map((server) => server.roll(TABLES.ghostburn.gm)));
    await startServer(location);

    expect(readdirSync(location.dataDir).filter((name) => name.includes('before'))).toEqual([BACKUP]);
    expect(rowsIn(backup)).toEqual(rowsIn(join(untouched.dataDir, 'fairweather.db')));
    if (process.platform !== 'win32') expect(statSync(backup).mode & 0o077).toBe(0);
  });

  it('a backup that cannot be written stops the upgrade', async () => {
    const location = await oldDatabase(MID_PLAY);
    const file = join(location.dataDir, 'fairweather.db');
    const before = rowsIn(file);
    mkdirSync(join(location.dataDir, BACKUP));
    await expect(startServer(location)).rejects.toThrow(/was not upgraded/);
    expect(rowsIn(file)).toEqual(before);
  });

  it('a new database makes none', async () => {
    const { location } = await startServer();
    expect(readdirSync(location.dataDir).filter((name) => name.includes('before'))).toEqual([]);
  });
});
