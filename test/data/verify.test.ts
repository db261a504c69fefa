import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../server/package-files.ts';
import { startServer, tempFolder } from '../support/server.ts';
import { runCli } from '../support/server-process.ts';
import { provableRoll, textOf, upload } from '../support/transfer.ts';

const server = await startServer();
const first = await server.create();
await provableRoll(server, first.token);
await server.roll(first.token);
await server.roll(first.token, { faces: [1, 2] });
const { token } = await upload(server, await textOf(server, first.token, 'archive.jsonl'));
for (const visibility of ['PUBLIC', 'SECRET', 'PUBLIC']) await provableRoll(server, token, { visibility });
const log = await textOf(server, token, 'log.json');
const archive = await textOf(server, token, 'archive.jsonl');

function verify(text) {
  const file = join(tempFolder(), 'export');
  writeFileSync(file, text);
  return runCli(['verify', file]);
}

test.each([
  ['a JSON log', log],
  ['a JSON log that was laid out again', `\uFEFF${JSON.stringify(JSON.parse(log), null, 2)}`],
  ['an archive', archive],
])('%s verifies, across an import', async (_what, text) => {
  expect(await verify(text)).toEqual({
    code: 0,
    stderr: '',
    stdout: [
      '4 rolls verified',
      "1 roll without the roller's randomness, which proves nothing",
      '1 roll entered from real dice',
      'No faults found.\n',
    ].join('\n'),
  });
});

test('a changed total fails', async () => {
  const { code, stdout } = await verify(archive.replace(/"total":\d+/, '"total":99'));
  expect([code, stdout]).toEqual([1, expect.stringMatching(/Fault in entry 2, by Mara: .* not 99/)]);
});

test('a dropped roll fails', async () => {
  const file = JSON.parse(log);
  file.entries.splice(-2, 1);
  const { code, stdout } = await verify(JSON.stringify(file));
  expect([code, stdout]).toEqual([1, expect.stringMatching(/lacks 1 roll by this seat since entry 6/)]);
});

test('any other file gets one plain sentence', async () => {
  expect(await verify('{}')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*neither a JSON log nor an archive.*\n$/),
  });
  const missing = await runCli(['verify', join(tempFolder(), 'none')]);
  expect(missing).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Can't read .*\n$/) });
});

test.each(['ghostburn', 'chronicle'])(
  'a JSON log of %s that the first release wrote verifies',
  async (game) => {
    expect(await runCli(['verify', packageFile(`test/fixtures/logs/${game}-0.1.0.json`)])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^2 rolls verified\n/),
    });
  },
);
