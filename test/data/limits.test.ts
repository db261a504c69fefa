// Each limit in docs/data.md, at the limit and one past it.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packageFile } from '../../server/package-files.ts';
import { readArchive } from '../../server/transfer/read-archive.ts';
import { DOWNLOAD_SLOTS, IMPORT_SLOTS, Slots } from '../../server/transfer/slots.ts';
import { TRANSFER_LIMITS as LIMITS } from '../../shared/archive/limits.ts';
import { CHARACTER_FILE_CHARACTERS } from '../../shared/features/transfer/limits.ts';
import { rollDice } from '../../shared/features/rolls/commands.ts';
import { importCharacter } from '../../shared/features/transfer/import-character.ts';
import { archiveLines } from '../support/archives.ts';
import { startServer, tempFolder } from '../support/server.ts';
import { runCli } from '../support/server-process.ts';
import { openTable } from '../support/table.ts';
import { provableRoll, textOf, upload } from '../support/transfer.ts';

const table = openTable('CHRONICLE');
table.run(table.gm, rollDice, { expression: '1000d1000' });
const [heading, opening, roll] = archiveLines(table);

/** An archive whose entries after the first are these, as text or as a blank's fields. */
function archiveOf(...entries) {
  const lines = entries.map((entry, index) =>
    typeof entry === 'string' ? entry : JSON.stringify({ seq: index + 2, blank: true, ...entry }),
  );
  const start = JSON.stringify({ ...JSON.parse(heading), entries: entries.length + 1 });
  return [start, opening, ...lines].map((line) => Buffer.from(`${line}\n`));
}

async function read(chunks) {
  const replay = await readArchive(chunks, { take() {} });
  replay.finish();
  return replay.state;
}

const blanks = (count) => Array(count).fill({});
const padded = (seq, length) => JSON.stringify({ seq, blank: true }).padEnd(length);

function* ofBytes(size) {
  const [archive, gap] = [archiveOf(roll), Buffer.from(`${' '.repeat(999_999)}\n`)];
  yield* archive;
  for (let left = size - Buffer.concat(archive).length; left > 0; left -= gap.length)
    yield gap.subarray(0, left);
}

function withText(length) {
  const { changes: _changes, ...told } = JSON.parse(roll);
  const seatName = 'x'.repeat(length - JSON.stringify({ ...told, seatName: '' }).length);
  return archiveOf(JSON.stringify({ ...JSON.parse(roll), seatName }));
}

async function withState(length) {
  const build = (rest) =>
    archiveOf(
      { changes: [{ path: ['sceneName'], after: 'x'.repeat(15e6) }] },
      ...blanks(200),
      { changes: [{ path: ['turns'], after: { kind: 'x'.repeat(15e6), round: 0, order: [] } }] },
      { changes: [{ path: ['name'], after: 'x'.repeat(rest) }] },
    );
  return build(length - JSON.stringify(await read(build(0))).length);
}

test.each([
  ['bytes', LIMITS.archiveBytes, ofBytes, /1,000 MB/],
  ['characters in a line', LIMITS.lineCharacters, (size) => archiveOf(padded(2, size)), /16,000,000/],
  [
    'values in a line',
    LIMITS.lineValues,
    (size) => archiveOf({ more: Array(size - 2).fill(0) }),
    /500,000 values/,
  ],
  [
    'levels in a line',
    LIMITS.lineDepth,
    (size) => archiveOf({ more: JSON.parse('['.repeat(size - 1) + ']'.repeat(size - 1)) }),
    /32 deep/,
  ],
  [
    'changes in a line',
    LIMITS.changesPerEntry,
    (size) => archiveOf({ changes: Array(size).fill({ path: ['name'], after: 'x' }) }),
    /20,000/,
  ],
  ["characters of an entry's text", LIMITS.toldCharacters, withText, /5,000,000 characters/],
  [
    'characters in 200 entries',
    LIMITS.stretch.characters,
    (size) => archiveOf(padded(2, 1e7), padded(3, size - 1e7 - opening.length)),
    /20,000,000/,
  ],
  ['characters of state', LIMITS.stateCharacters, withState, /32,000,000/],
  [
    'records',
    LIMITS.records,
    (size) => archiveOf({ changes: [{ path: ['forecast'], after: Array(size).fill({ day: 1 }) }] }),
    /2000 forecast/,
  ],
])('%s: an archive may have %i', async (_what, limit, make, message) => {
  expect((await read(await make(limit))).seq).toBeGreaterThan(1);
  await expect(read(await make(limit + 1))).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
    message: expect.stringMatching(message),
  });
});

test('an archive that says it is too large is refused before any of it is sent', async () => {
  const { url } = await startServer();
  const sent = request(`${url}/import`, {
    method: 'POST',
    headers: { 'content-length': LIMITS.archiveBytes + 1 },
  });
  const response = await new Promise((resolve, reject) =>
    sent.on('response', resolve).on('error', reject).flushHeaders(),
  );
  sent.destroy();
  expect(response.statusCode).toBe(413);
});

test('a third import from one address waits for one of two to end', async () => {
  const server = await startServer();
  const streams = [];
  const lines = archiveOf(...blanks(300));
  const slow = [0, 1].map(() =>
    upload(
      server,
      new ReadableStream({
        start: (stream) => (streams.push(stream), stream.enqueue(Buffer.concat(lines.slice(0, -1)))),
      }),
    ),
  );
  await expect.poll(() => server.services.store.use((db) => db.session.count())).toBe(2);
  expect((await upload(server, '')).errors[0].message).toMatch(/2 imports at once/);
  for (const stream of streams) {
    stream.enqueue(lines.at(-1));
    stream.close();
  }
  expect((await Promise.all(slow)).map(({ status }) => status)).toEqual([201, 201]);
  expect((await upload(server, '')).status).toBe(400);
});

test.each([
  [0, { status: 201 }, 1],
  [1, { status: 413, errors: [{ message: expect.stringMatching(/within 5 minutes/) }] }, 0],
])('an archive whose end comes %i ms past 5 minutes', async (late, answer, sessions) => {
  const server = await startServer();
  const stored = () => server.services.store.use((db) => db.session.count());
  const startedAt = Date.now();
  const clock = vi.spyOn(Date, 'now').mockReturnValue(startedAt);
  onTestFinished(() => clock.mockRestore());
  const lines = archiveOf(...blanks(300));
  const body = new ReadableStream({
    async start(stream) {
      stream.enqueue(Buffer.concat(lines.slice(0, -1)));
      await vi.waitUntil(stored, { timeout: 20_000 });
      clock.mockReturnValue(startedAt + LIMITS.arrivalMinutes * 60_000 + late);
      stream.enqueue(lines.at(-1));
      stream.close();
    },
  });
  expect(await upload(server, body)).toMatchObject(answer);
  expect(await stored()).toBe(sessions);
});

test.each([IMPORT_SLOTS, DOWNLOAD_SLOTS])(
  '$perServer $what run at once, and $perCaller for one $caller',
  async (terms) => {
    const slots = new Slots(terms);
    let release;
    const work = new Promise((resolve) => (release = resolve));
    const hold = (count, keyOf) =>
      Array.from({ length: count }, (_, index) => slots.hold(keyOf(index), () => work));
    const held = hold(terms.perCaller, () => 'one');
    await expect(slots.hold('one', () => work)).rejects.toThrow(`for one ${terms.caller}`);
    held.push(...hold(terms.perServer - terms.perCaller, String));
    await expect(slots.hold('late', () => work)).rejects.toThrow('for one server');
    release('done');
    expect(await Promise.all(held)).toHaveLength(terms.perServer);
    expect(await slots.hold('one', () => work)).toBe('done');
  },
);

test('a character file may have 700,000 characters', () => {
  const actor = readFileSync(packageFile('test/fixtures/foundry-actor.json'), 'utf8');
  const send = (size) => table.run(table.gm, importCharacter, { file: actor.padEnd(size) });
  expect(send(CHARACTER_FILE_CHARACTERS).addedIds).toHaveLength(1);
  expect(() => send(CHARACTER_FILE_CHARACTERS + 1)).toThrow(/700,?000 characters/);
});

test('verify reads a JSON log of 500 MB, and refuses a longer one', async () => {
  const server = await startServer();
  const { token } = await server.create();
  await provableRoll(server, token);
  const file = join(tempFolder(), 'log.json');
  const padded = Buffer.alloc(LIMITS.logFileBytes, ' ');
  padded.write(await textOf(server, token, 'log.json'));
  writeFileSync(file, padded);
  expect(await runCli(['verify', file])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^1 roll verified/),
  });
  appendFileSync(file, ' ');
  expect(await runCli(['verify', file])).toMatchObject({ code: 1, stderr: expect.stringMatching(/500 MB/) });
});
