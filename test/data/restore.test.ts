import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DATABASES, newLocation, startServer, tempFolder } from '../support/server.ts';
import { locationArgs, runCli } from '../support/server-process.ts';
import { provableRoll, textOf, upload } from '../support/transfer.ts';

const standing = async (server, { token }) =>
  (await server.ask(token, '{ session { seq diceCommitment } }')).session;

const original = await startServer();
const [rolled, unrolled] = [await original.create(), await original.create()];
await provableRoll(original, rolled.token);
const backup = join(tempFolder(), 'backup.db');
await runCli(['backup', backup, ...locationArgs(original.location)]);
const atBackup = [await standing(original, rolled), await standing(original, unrolled)];

async function restored(database) {
  const location = await newLocation(database);
  expect(await runCli(['restore', backup, ...locationArgs(location)])).toMatchObject({ code: 0 });
  return startServer(location);
}

describe.each(DATABASES)('dice after a restore to %s', (database) => {
  test('never use a secret that play since the backup, or since an earlier restore, may have shown', async () => {
    const commitments = atBackup.map(({ diceCommitment }) => diceCommitment);
    for (const server of [await restored(database), await restored(database)])
      for (const seat of [rolled, unrolled]) commitments.push((await standing(server, seat)).diceCommitment);
    expect(new Set(commitments).size).toBe(6);
  });

  test('start a new chain that verifies, with an entry only where there was a chain', async () => {
    const server = await restored(database);
    expect((await standing(server, unrolled)).seq).toBe(atBackup[1].seq);
    expect((await provableRoll(server, rolled.token)).seq).toBe(atBackup[0].seq + 2);
    expect(await textOf(server, rolled.token, 'log.md')).toContain('restored from a backup');

    for (const name of ['log.json', 'archive.jsonl']) {
      const file = join(tempFolder(), name);
      writeFileSync(file, await textOf(server, rolled.token, name));
      expect((await runCli(['verify', file])).stdout).toBe('2 rolls verified\nNo faults found.\n');
    }
    const imported = await upload(server, await textOf(server, rolled.token, 'archive.jsonl'));
    expect((await standing(server, imported)).seq).toBe(atBackup[0].seq + 3);
  });
});
