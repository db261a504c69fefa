// Every query and mutation on a small session and a very large one, with six seats following. Prints the costliest.
// Arguments name the ones to run: `tsx bench/operations.ts nextTurn endScene`.
import { createServer } from 'node:http';
import { listen } from '../server/http/listen.ts';
import type { Sink } from '../server/service/feed.ts';
import { lengthenLog, range } from '../test/support/long-log.ts';
import { dataOf, type Json } from '../test/support/server-client.ts';
import { formatRatio, formatTime, percentile, printTable } from './measure.ts';
import { startInProcess } from './server/in-process.ts';

// Loaded by a computed name, since the tests' own code carries no types.
const { MUTATIONS, QUERIES, requestFor, setStage }: Json = await import(
  new URL('../test/support/operations.ts', import.meta.url).href
);

const LARGE = { seats: 50, characters: 500, notes: 100, entries: 100_000 };
const RUNS = 5;
const SHOWN = 12;
/** One works only on an empty session, and the other leaves none to try again. */
const LEFT_OUT = ['loadDemo', 'deleteSession'];

const receiver = createServer((_request, response) => response.end());
const receiverUrl = `http://127.0.0.1:${await listen(receiver, '127.0.0.1', 0)}/`;
const server = await startInProcess({ webhookAllow: ['127.0.0.1'] });
const { sessions, store, streams } = server.services;

async function prepare(game: string, large: boolean) {
  const stage = await setStage(server, game);
  const { gm, byGm } = stage;
  const tokens: string[] = [gm.token, stage.player.token];
  for (const seat of range(4, large ? LARGE.seats : 7))
    tokens.push((await server.join(gm.joinCode, `Player ${seat}`)).token);
  if (large) {
    await byGm('defineCondition', { name: 'Soaked' });
    for (const group of range(1, LARGE.characters / 50)) {
      const { addedIds } = await byGm('addCharacters', { name: `Crowd ${group}`, npc: true, count: 50 });
      await byGm('applyCondition', { name: 'Soaked', characterIds: addedIds });
    }
    for (const note of range(1, LARGE.notes))
      await byGm('saveNote', { title: `Note ${note}`, text: 'Lore. '.repeat(300) });
    await server.roll(gm.token);
    await lengthenLog(sessions, gm.id, LARGE.entries);
  }
  return { stage, followers: tokens.slice(0, 6), state: (await sessions.current(gm.id)).state };
}
type Prepared = Awaited<ReturnType<typeof prepare>>;

/** Takes a session back to how it was prepared, so that every run starts alike. */
async function rewind({ state }: Prepared): Promise<void> {
  const sessionId = state.id;
  await store.transaction(async (db) => {
    await db.entry.deleteMany({ where: { sessionId, seq: { gt: state.seq } } });
    await db.webhook.deleteMany({ where: { sessionId } });
  });
  await store.saveSnapshot(state);
  sessions.rooms.delete(sessionId);
}

async function time(name: string, prepared: Prepared): Promise<number> {
  const { stage, followers } = prepared;
  const sink: Sink = { send: (entries) => JSON.stringify(entries), async drained() {}, end() {} };
  const times: number[] = [];
  while (times.length < RUNS) {
    const { query, variables } = await requestFor(name, stage, { caller: stage.gm, receiverUrl });
    const seats = await Promise.all(followers.map((token) => sessions.open(token)));
    const stops = seats.map((seated) => streams.follow(seated, 'bench', undefined, sink));
    const before = process.cpuUsage();
    dataOf(await server.gql(stage.gm.token, query, variables));
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    for (const stop of stops) stop();
    await rewind(prepared);
  }
  return percentile(times, 0.5);
}

const asked = process.argv.slice(2);
const operations = Object.entries<Json>({ ...QUERIES, ...MUTATIONS }).filter(([name]) =>
  asked.length > 0 ? asked.includes(name) : !LEFT_OUT.includes(name),
);
const timed = [];
for (const game of new Set<string>(operations.map(([, row]) => row.game))) {
  const [small, large] = [await prepare(game, false), await prepare(game, true)];
  for (const [name] of operations.filter(([, row]) => row.game === game)) {
    timed.push({ name, small: await time(name, small), large: await time(name, large) });
  }
}

const median = {
  name: `The median of all ${timed.length}`,
  small: percentile(
    timed.map(({ small }) => small),
    0.5,
  ),
  large: percentile(
    timed.map(({ large }) => large),
    0.5,
  ),
};
const slowest = timed.sort((a, b) => b.large - a.large).slice(0, SHOWN);
printTable(
  `CPU for one HTTP request, its caller's included; large is ${Object.entries(LARGE)
    .map(([what, count]) => `${count.toLocaleString('en')} ${what}`)
    .join(', ')}`,
  [median, ...slowest].map(({ name, small, large }) => ({
    Operation: name,
    'Small session': formatTime(small),
    'Large session': formatTime(large),
    Ratio: formatRatio(large, small),
  })),
);
await server.close();
receiver.close();
