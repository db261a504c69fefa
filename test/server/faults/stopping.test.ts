import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, it, vi } from 'vitest';
import { packageFile } from '../../../server/package-files.ts';
import { hasPostgres, querying } from '../../support/postgres.ts';
import { atEnd, codeOf, newLocation, startServer, tempFolder } from '../../support/server.ts';
import { spawnServer } from '../../support/server-process.ts';
import { download, textOf, upload } from '../../support/transfer.ts';

it('lets an import finish when it is stopping, and refuses a new transfer as UNAVAILABLE', async () => {
  const server = await startServer();
  const { token } = await server.create();
  const body = new PassThrough();
  body.write(await textOf(server, token, 'archive.jsonl'));
  const started = vi.spyOn(server.services.rates, 'spend');
  const importing = upload(server, body);
  await expect.poll(() => started).toHaveBeenCalled();
  const closing = server.close();

  const refused = await download(server, token, 'log.csv');
  expect([refused.status, codeOf(await refused.json())]).toEqual([503, 'UNAVAILABLE']);
  body.end();
  expect((await importing).status).toBe(201);
  await closing;
});

it.runIf(hasPostgres)('exits on SIGTERM though its database has fallen silent', async () => {
  const location = await newLocation('postgresql');
  const server = await spawnServer(location);
  atEnd(server.kill);
  const { token } = await server.create();
  const sql = (text) => querying(location.databaseUrl, text);
  // Each of these writes would take its own ten seconds to fail, one after another.
  await sql(`CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_sleep(600); END $$;
    CREATE TRIGGER stall BEFORE INSERT OR DELETE ON "Presence" EXECUTE FUNCTION stall()`);
  await server.connect(token);
  await expect.poll(() => sql(`SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'`)).toHaveLength(1);

  const { code, stderr } = await server.kill('SIGTERM');
  expect(code).toBe(0);
  expect(stderr).toContain('Gave up waiting for the database');
});

it.skipIf(process.platform === 'win32')(
  'stops when the shell that `npm start` put it in is ended',
  async () => {
    const clone = tempFolder();
    const start = join(clone, 'scripts/start.js');
    cpSync(packageFile('scripts/start.js'), start);
    writeFileSync(join(clone, 'scripts/set-up.js'), '');
    writeFileSync(join(clone, 'package.json'), '{ "type": "module" }');
    symlinkSync(packageFile('dist'), join(clone, 'dist'));
    // `shift` drops the built command. `:` keeps any shell from handing its process over to Node.
    const runner = ['sh', '-c', 'start=$1; shift 2; "$0" "$start" "$@"; :', process.execPath, start];
    const server = await spawnServer(await newLocation(), { runner, env: { npm_lifecycle_event: 'start' } });
    expect((await server.kill('SIGTERM')).stderr).toContain('Stopping');
  },
);
