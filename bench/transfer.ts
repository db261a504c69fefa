// A session goes out as an archive and comes back in, while five other tables keep rolling on the same server.
import { randomBytes, randomInt } from 'node:crypto';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { diceSecrets, randomId } from '../server/service/secrets.ts';
import { archived, headingOf } from '../shared/archive/format.ts';
import { commitmentTo } from '../shared/dice/provable.ts';
import { applyEvent } from '../shared/engine/apply.ts';
import type { Command } from '../shared/engine/command.ts';
import { GM_VIEWER } from '../shared/engine/viewer.ts';
import { provenRollsOf } from '../shared/features/rolls/throw.ts';
import { openSession } from '../shared/features/seats/commands.ts';
import { COMMANDS, decide, emptyState, gameOf, viewpointOf } from '../shared/session.ts';
import { clientOf, type Json } from '../test/support/server-client.ts';
import { formatRatio, formatTime, percentile, printTable } from './measure.ts';
import { scratchFolder, startFairweather } from './server/processes.ts';

const SIZES = [1_000, 100_000];
const OTHER_TABLES = 5;
const BETWEEN_ROLLS_MS = 100;
const GM = 'seat-1';

/** The demo table, then of every ten entries five provable checks, two provable rolls, two messages and an edit. */
function* campaign(entries: number): Generator<string> {
  let state = emptyState('bench', 'GHOSTBURN');
  const commands: readonly Command[] = [openSession, ...COMMANDS, ...gameOf(state).commands];
  const secretOf = diceSecrets('bench');
  function play(name: string, input: object, seatId: string | null = GM): string {
    const command = commands.find((each) => each.name === name) as Command;
    const die = (sides: number): number => randomInt(sides) + 1;
    const event = decide(state, command, input, {
      seatId,
      now: Date.now(),
      die,
      diceSecret: secretOf,
      randomId,
      thread: [],
    });
    state = applyEvent(state, event);
    return `${JSON.stringify(archived(event, GM_VIEWER))}\n`;
  }
  const fairness = () => ({
    commitment: commitmentTo(secretOf(GM, provenRollsOf(viewpointOf(state, GM_VIEWER), GM))),
    nonce: randomBytes(16).toString('hex'),
  });

  yield `${JSON.stringify(headingOf({ ...state, seq: entries }, GM_VIEWER))}\n`;
  yield play('openSession', { name: 'A long campaign', displayName: 'Mara' }, null);
  yield play('loadDemo', {});
  yield play('setEnvironment', { conditions: ['RAINING', 'DARK'] });
  const characterId = state.characters[0]?.id;
  const check = { trick: 'Search', level: 'MODERATE' };
  while (state.seq < entries) {
    const place = state.seq % 10;
    if (place < 5) yield play('rollGhostburnCheck', { characterId, check, fairness: fairness() });
    else if (place < 7) yield play('rollDice', { expression: '4d6kh3+2', fairness: fairness() });
    else if (place < 9) yield play('sendChat', { text: 'We take the back stairs, and keep the lights off.' });
    else yield play('editCharacter', { characterId, counters: [{ name: 'Credits', value: state.seq }] });
  }
}

/** With Node's own client, whose streams cost this process less than those of `fetch`. */
function call(url: string, headers: Record<string, string>, file?: string): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const sent = request(url, { method: file ? 'POST' : 'GET', headers }, (response) =>
      (response.statusCode ?? 500) < 300
        ? resolve(response)
        : reject(new Error(`${url}: ${response.statusCode}`)),
    ).on('error', reject);
    if (file) createReadStream(file).pipe(sent);
    else sent.end();
  });
}

const upload = async (url: string, file: string): Promise<Json> =>
  json(await call(`${url}/import`, {}, file));

async function rowsFor(entries: number) {
  const location = { dataDir: scratchFolder() };
  const file = join(scratchFolder(), 'file');
  await pipeline(campaign(entries), createWriteStream(file));
  const seeder = await startFairweather(location);
  const { token } = await upload(seeder.url, file);
  await seeder.stop();

  const server = await startFairweather(location);
  const client = clientOf(server.url);
  const tables = await Promise.all(Array.from({ length: OTHER_TABLES }, () => client.create()));

  async function during(work: () => Promise<unknown>) {
    const waits: number[] = [];
    let working = true;
    const rolling = tables.map(async ({ token }, index) => {
      await pause((index * BETWEEN_ROLLS_MS) / OTHER_TABLES);
      do {
        const sent = performance.now();
        await client.roll(token);
        waits.push(performance.now() - sent);
        await pause(BETWEEN_ROLLS_MS);
      } while (working);
    });
    const [before, start] = [await server.usage(), performance.now()];
    await work();
    const [time, after] = [performance.now() - start, await server.usage()];
    working = false;
    await Promise.all(rolling);
    return { time, waits, cpu: after.cpuMs - before.cpuMs, peak: after.peakMb };
  }

  const download = async (name: string): Promise<void> =>
    pipeline(
      await call(`${server.url}/export/${name}`, { authorization: `Bearer ${token}` }),
      createWriteStream(file),
    );
  const steps = {
    'Archive out and back in': async () => {
      await download('archive.jsonl');
      const { session } = await upload(server.url, file);
      if (session.seq !== entries + 2) throw new Error(`The import has ${session.seq} entries.`);
    },
    'Archive out': () => download('archive.jsonl'),
    'JSON out': () => download('log.json'),
    'CSV out': () => download('log.csv'),
    'Markdown out': () => download('log.md'),
  };

  await during(() => pause(1000));
  const quiet = percentile((await during(() => pause(1000))).waits, 0.5);
  const rows = [];
  for (const [step, work] of Object.entries(steps)) {
    const { time, waits, cpu, peak } = await during(work);
    const median = percentile(waits, 0.5);
    rows.push({
      Entries: entries.toLocaleString('en'),
      Step: step,
      File: `${(statSync(file).size / 1e6).toFixed(1)} MB`,
      Time: formatTime(time),
      'Server CPU': formatTime(cpu),
      'Peak memory so far': `${Math.round(peak)} MB`,
      "Other tables' median roll": `${formatTime(median)} (${formatRatio(median, quiet)} quiet)`,
      Slowest: formatTime(Math.max(...waits)),
    });
  }
  await server.stop();
  return rows;
}

const rows = [];
for (const entries of SIZES) rows.push(...(await rowsFor(entries)));
printTable('Export and import', rows);
