import { once } from 'node:events';
import { createServer } from 'node:http';
import fc from 'fast-check';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, it, onTestFinished, vi } from 'vitest';
import { listen } from '../../server/http/listen.ts';
import { Engine } from '../../server/live/engine.ts';

async function connected(transports) {
  const http = createServer();
  const engine = new Engine();
  engine.attach(http, { path: '/socket.io' });
  const server = new Server().bind(engine);
  const upgraded = once(http, 'upgrade');
  const client = io(`http://127.0.0.1:${await listen(http, '127.0.0.1', 0)}`, { transports, forceNew: true });
  onTestFinished(async () => {
    client.close();
    await server.close();
    http.close();
  });
  const [socket] = await once(server, 'connection');
  await expect.poll(() => client.connected && socket.conn.transport.name).toBe('websocket');
  const heard = [];
  client.on('said', (value) => heard.push(value));
  return { socket, client, heard, network: (await upgraded)[1] };
}

// With what wraps them, these fall on both sides of each way that a frame writes its length.
const length = fc.oneof(
  fc.integer({ min: 105, max: 125 }),
  fc.integer({ min: 65_515, max: 65_535 }),
  fc.nat(9),
);
const text = fc.tuple(fc.constantFrom('', 'é', '🎲'), length).map(([odd, size]) => odd + 'a'.repeat(size));

it.each([[['websocket']], [['polling', 'websocket']]])(
  'delivers any run of packets whole and in order, over %j',
  async (transports) => {
    const { socket, heard } = await connected(transports);
    const said = fc.oneof(text, fc.constant('again'), fc.constant(Buffer.from([0, 255])));
    await fc.assert(
      fc.asyncProperty(fc.array(said, { maxLength: 12 }), async (values) => {
        for (const value of values) socket.emit('said', value);
        await expect.poll(() => heard.length, { interval: 2 }).toBe(values.length);
        expect(heard.splice(0)).toEqual(values);
      }),
      { numRuns: 40 },
    );
  },
);

it('writes the packets of one turn at once', async () => {
  const { socket, heard, network } = await connected(['websocket']);
  const write = vi.spyOn(network, 'write');
  socket.emit('said', 'a roll');
  await Promise.resolve();
  socket.emit('said', 'its answer');
  await expect.poll(() => heard).toEqual(['a roll', 'its answer']);
  expect(write).toHaveBeenCalledOnce();
});

it('sends what it has gathered before it closes', async () => {
  const { socket, client, heard } = await connected(['websocket']);
  socket.emit('said', 'farewell');
  socket.disconnect(true);
  await once(client, 'disconnect');
  expect(heard).toEqual(['farewell']);
});
