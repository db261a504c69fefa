import { once } from 'node:events';
import { request } from 'node:http';
import { expect, it } from 'vitest';
import { LIMITS } from '../../../server/limits.ts';
import { range } from '../../support/long-log.ts';
import { startServer } from '../../support/server.ts';

const LARGE_ROLL = { expression: '1000d1000' };
/** Far more than the limit and the system's own buffers together. */
const MOST_ROLLS = 3000;

async function rollUntilDropped(server, gm) {
  let seq;
  while (server.services.streams.open > 0) {
    ({ seq } = await server.roll(gm.token, LARGE_ROLL));
    expect(seq).toBeLessThan(MOST_ROLLS);
  }
  return seq;
}

it('keeps a socket that has left just under the limit unread, which then gets it all', async () => {
  const server = await startServer();
  const gm = await server.create();
  const [asleep, awake] = [await server.connect(gm.token), await server.connect(gm.token)];
  const { ws } = asleep.socket.io.engine.transport;
  let [bytes, largest, seq] = [0, 0, 1];
  awake.socket.io.engine.on(
    'data',
    ({ length }) => ([bytes, largest] = [bytes + length, Math.max(largest, length)]),
  );
  ws.pause();
  while (bytes + 1.1 * largest < LIMITS.unreadBytes) {
    ({ seq } = await server.roll(gm.token, LARGE_ROLL));
    await expect.poll(() => awake.seqs().at(-1), { interval: 2 }).toBe(seq);
  }

  ws.resume();
  await expect.poll(() => asleep.seqs()).toEqual(range(2, seq));
  expect(asleep.socket.connected).toBe(true);
});

it('drops a socket that stops reading, which catches up when it returns', async () => {
  const server = await startServer();
  const gm = await server.create();
  const asleep = await server.connect(gm.token);
  const { ws } = asleep.socket.io.engine.transport;
  ws.pause();
  const last = await rollUntilDropped(server, gm);

  ws.resume();
  await expect.poll(() => asleep.socket.connected).toBe(false);
  const awake = await server.connect(gm.token, { after: asleep.seqs().at(-1) ?? 1 });
  await expect.poll(() => [...asleep.seqs(), ...awake.seqs()], { timeout: 40_000 }).toEqual(range(2, last));
});

it('cuts off a subscription that stops reading, and says how to resume', async () => {
  const server = await startServer();
  const gm = await server.create();
  const headers = { authorization: `Bearer ${gm.token}`, accept: 'text/event-stream' };
  const query = encodeURIComponent(
    'subscription { entries { seq ... on Roll { faces dice { face sides } } } }',
  );
  const [response] = await once(
    request(`${server.url}/graphql?query=${query}`, { headers }).end(),
    'response',
  );
  await rollUntilDropped(server, gm);

  const text = Buffer.concat(await response.toArray()).toString();
  const results = [...text.matchAll(/^data: (.+)$/gm)].map(([, json]) => JSON.parse(json));
  expect(results.pop().errors[0].message).toMatch(/1,000 entries unread.*`after`/);
  expect(results.map(({ data }) => data.entries.seq)).toEqual(range(2, results.length + 1));
});
