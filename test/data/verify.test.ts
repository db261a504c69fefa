import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../server/package-files.ts';
import { parseDice } from '../../shared/dice/notation.ts';
import { commitmentTo, provableDie } from '../../shared/dice/provable.ts';
import { rollExpression } from '../../shared/dice/roll.ts';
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
      '3 rolls verified',
      '1 roll from before the import, vouched for only by the importer',
      "1 roll without the roller's randomness, which proves nothing",
      '1 roll entered from real dice',
      'No faults found, but the entries before 5 came from an archive, which its importer could have edited.\n',
    ].join('\n'),
  });
});

test('a roll that was forged with its secret, and imported, does not count as verified', async () => {
  const lines = (await textOf(server, first.token, 'archive.jsonl'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { roll } = lines[2];
  const secrets = Array.from({ length: 2000 }, (_, index) => String(index).padStart(64, '0'));
  const rolledWith = (secret) =>
    rollExpression(parseDice('2d6').value, provableDie(secret, roll.proof.nonce, roll.proof.asked));
  const secret = secrets.find((each) => rolledWith(each).total === 12);
  Object.assign(roll, rolledWith(secret));
  Object.assign(roll.proof, { secret, commitment: commitmentTo(secret) });

  const forged = await upload(server, lines.map((line) => JSON.stringify(line)).join('\n'));
  for (const file of ['log.json', 'archive.jsonl']) {
    const { stdout } = await verify(await textOf(server, forged.token, file));
    expect(stdout).toMatch(
      /^0 rolls verified\n1 roll from before the import, vouched for only by the importer\n/,
    );
  }
  expect((await server.ask(forged.token, '{ session { importSeq } }')).session.importSeq).toBe(5);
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
