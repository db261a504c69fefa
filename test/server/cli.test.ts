import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { listSessions } from '../../server/cli/seats.ts';
import { Sessions } from '../../server/service/sessions.ts';
import { unlistSession } from '../../server/store/sessions.ts';
import { sqliteFile } from '../../server/store/store.ts';
import { freePort } from '../support/postgres.ts';
import { atEnd, DATABASES, newLocation, startServer, tempFolder } from '../support/server.ts';
import { locationArgs, runCli, spawnServer } from '../support/server-process.ts';
import { busyTables, wholeLog } from './faults/load.ts';

async function expectOneSentence(args, pattern) {
  const { code, stderr } = await runCli(args);
  expect(stderr).toMatch(pattern);
  expect([code, stderr.trim().split('\n').length]).toEqual([1, 1]);
  return stderr;
}

describe('starting', () => {
  it('prints its addresses and its data folder, and takes settings from the environment', async () => {
    const location = await newLocation();
    const env = { FAIRWEATHER_PUBLIC_URL: 'https://table.example/', FAIRWEATHER_METRICS_PORT: '' };
    const server = await spawnServer(location, { env });
    atEnd(server.kill);
    expect(server.output.stdout).toBe(
      `Fairweather is ready at ${server.url}/\nPublic address: https://table.example/\nData: ${location.dataDir}\n`,
    );
  });

  it('says in one sentence that the port is in use', async () => {
    const { port } = await startServer();
    await expectOneSentence(['--port', `${port}`, '--data-dir', tempFolder()], `Port ${port} is in use`);
  });

  it('says in one sentence that the data folder is no good', async () => {
    const file = join(tempFolder(), 'file');
    writeFileSync(file, '');
    await expectOneSentence(
      ['--port', '0', '--data-dir', join(file, 'data')],
      /^Can't keep data in .*--data-dir/,
    );
  });

  it('says in one sentence that PostgreSQL is not there, without its password', async () => {
    const url = `postgresql://me:hunter2@127.0.0.1:${await freePort()}/none`;
    expect(await expectOneSentence(['--database-url', url], /^Can't use the PostgreSQL/)).not.toContain(
      'hunter2',
    );
  });

  it.each([
    ['--port', '70000'],
    ['--public-url', 'table.example'],
    ['--rate-limit', 'maybe'],
    ['--trust-proxy', 'everyone'],
  ])('refuses %s %s', (option, value) =>
    expectOneSentence([option, value, '--data-dir', tempFolder()], option),
  );
});

describe.each(DATABASES)('on %s', (database) => {
  it('gives a locked-out GM a single-use link while the server runs', async () => {
    const server = await startServer({ database });
    const gm = await server.create();
    const socket = await server.connect(gm.token);
    const where = locationArgs(server.location);
    expect((await runCli(['sessions', ...where])).stdout).toBe(
      `Night market (${gm.id}), run by Mara (${gm.seatId})\n`,
    );
    await expectOneSentence(['reseat', 'Day market', ...where], 'No session is called "Day market"');

    const { stdout } = await runCli(['reseat', 'night market', ...where]);
    await expect.poll(() => socket.ended?.reason).toBe('RESEATED');
    expect((await server.join(/http\S+/.exec(stdout)[0], '')).seatId).toBe(gm.seatId);
  });

  it('backs up under load, and restores to either database', async () => {
    const location = await newLocation(database);
    const server = await spawnServer(location);
    atEnd(server.kill);
    const tables = await busyTables(server);
    const answered = tables.map((table) => [...table.answered]);
    const file = join(tempFolder(), 'backup.db');
    expect(await runCli(['backup', file, ...locationArgs(location)])).toMatchObject({ code: 0 });
    await server.kill();
    await expectOneSentence(['backup', file, ...locationArgs(location)], 'exists already');
    await expectOneSentence(['restore', file, ...locationArgs(location)], 'already has sessions');

    for (const target of DATABASES) {
      const fresh = await newLocation(target);
      expect((await runCli(['restore', file, ...locationArgs(fresh)])).stdout).toBe('Restored 4 sessions.\n');
      const restored = await startServer(fresh);
      for (const [index, { token }] of tables.entries()) {
        const log = await wholeLog(restored, token);
        for (const { seq, label, faces } of answered[index])
          expect(log[seq - 1]).toEqual({ seq, label, faces });
        expect((await restored.roll(token)).seq).toBe(log.length + 1);
      }
    }
  }, 180_000);

  it('does not take a mistyped place for a server with no sessions', async () => {
    const where = locationArgs(await newLocation(database));
    const file = join(tempFolder(), 'backup.db');
    for (const command of [['sessions'], ['backup', file], ['reseat', 'Night market']])
      await expectOneSentence([...command, ...where], 'There is no Fairweather data in');
    expect(existsSync(file)).toBe(false);
  });

  it('refuses a database from a newer release, and leaves it untouched', async () => {
    const server = await startServer({ database });
    await server.services.store.use(
      (db) => db.$executeRaw`INSERT INTO "Migration" VALUES ('9999-future.sql')`,
    );
    await server.close();
    const file = sqliteFile(server.location.dataDir);
    const bytes = () => existsSync(file) && readFileSync(file, 'base64');
    const before = bytes();
    await expectOneSentence(['--port', '0', ...locationArgs(server.location)], 'newer release');
    expect(bytes()).toBe(before);
  });
});

it("restores every entry from a killed server's own database file", async () => {
  const [location, fresh] = [await newLocation(), await newLocation()];
  const server = await spawnServer(location);
  atEnd(server.kill);
  const { token } = await server.create();
  const roll = await server.roll(token);
  await server.kill();

  const { stdout } = await runCli(['restore', sqliteFile(location.dataDir), ...locationArgs(fresh)]);
  expect(stdout).toBe('Restored 1 session.\n');
  expect((await wholeLog(await startServer(fresh), token)).at(-1).faces).toEqual(roll.faces);
});

it('makes no backup of a database that has no tables yet', async () => {
  const [dataDir, file] = [tempFolder(), join(tempFolder(), 'backup.db')];
  writeFileSync(sqliteFile(dataDir), '');
  await expectOneSentence(['backup', file, '--data-dir', dataDir], 'There is no Fairweather data in');
  expect(existsSync(file)).toBe(false);
});

it('lists the other sessions when one is deleted meanwhile', async () => {
  const server = await startServer();
  const [kept, deleted] = [await server.create(), await server.create()];
  const { current } = Sessions.prototype;
  vi.spyOn(Sessions.prototype, 'current').mockImplementationOnce(async function (id) {
    await unlistSession(this.store, deleted.id);
    return current.call(this, id);
  });
  const print = vi.spyOn(console, 'log').mockReturnValue();
  atEnd(vi.restoreAllMocks);
  await listSessions(server.services.settings);
  expect(print.mock.calls).toEqual([[`Night market (${kept.id}), run by Mara (${kept.seatId})`]]);
});

it('restores nothing from a file that is not a backup', async () => {
  const [file, dataDir] = [join(tempFolder(), 'notes.txt'), join(tempFolder(), 'data')];
  for (const content of ['', 'Buy more dice. '.repeat(100)]) {
    writeFileSync(file, content);
    await expectOneSentence(['restore', file, '--data-dir', dataDir], /^Can't restore .*not a/);
  }
  expect(existsSync(dataDir)).toBe(false);
});
