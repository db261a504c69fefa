// A table of six sockets on each contender. A roll is done when all six have it.
import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { io } from 'socket.io-client';
import type { Socket } from 'socket.io-client';
import { clientOf, dataOf } from '../../test/support/server-client.ts';
import { plainDice, type Rolling } from './rolling.ts';

export const SEATS = 6;

export interface Table {
  roll(): Promise<unknown>;
  close(): void;
}

const seats = Array.from({ length: SEATS }, (_, seat) => seat);

async function connect(url: string, auth: object = {}): Promise<Socket> {
  const socket = io(url, { auth, transports: ['websocket'], forceNew: true, reconnection: false });
  await new Promise<void>((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
  return socket;
}

/** The seats take turns to roll. */
function tableOf(sockets: Socket[], event: string, send: (socket: Socket, seat: number) => unknown): Table {
  let turn = 0;
  let waiting = 0;
  let allHaveIt = (): void => {};
  for (const socket of sockets) socket.on(event, () => --waiting === 0 && allHaveIt());
  return {
    roll() {
      const seat = turn++ % SEATS;
      waiting = SEATS;
      const arrived = new Promise<void>((resolve) => (allHaveIt = resolve));
      return Promise.all([arrived, send(sockets[seat] as Socket, seat)]);
    },
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

export async function bareTable(url: string): Promise<Table> {
  const table = randomUUID();
  const sockets = await Promise.all(seats.map(() => connect(url, { table })));
  return tableOf(sockets, 'rolled', (socket) => socket.emitWithAck('roll'));
}

export async function boardgameTable(url: string): Promise<Table> {
  const match = randomUUID();
  const sockets: Socket[] = [];
  for (const seat of seats) {
    const socket = await connect(`${url}/dice`);
    socket.emit('sync', match, String(seat), undefined, SEATS);
    await new Promise((resolve) => socket.once('matchData', resolve));
    sockets.push(socket);
  }
  return tableOf(sockets, 'update', (socket, seat) => {
    const move = { type: 'MAKE_MOVE', payload: { type: 'roll', args: [], playerID: String(seat) } };
    socket.emit('update', move, 0, match, String(seat));
  });
}

const agent = new Agent({ keepAlive: true });

function post(url: string, token: string, operation: object): Promise<unknown> {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  return new Promise((resolve, reject) => {
    request(`${url}/graphql`, { method: 'POST', agent, headers }, (response) => resolve(json(response)))
      .on('error', reject)
      .end(JSON.stringify(operation));
  });
}

/** Each roll carries a `requestId`, as the web client's do. */
export async function fairweatherTable(
  url: string,
  rolling: Rolling = plainDice,
  overHttp = false,
  game = 'GHOSTBURN',
): Promise<Table> {
  const client = clientOf(url);
  const gm = await client.create({ game });
  const tokens: string[] = [gm.token];
  for (const seat of seats.slice(1)) tokens.push((await client.join(gm.joinCode, `Player ${seat}`)).token);
  const rollAs = await rolling(client, tokens);
  const sockets = await Promise.all(tokens.map((token) => connect(url, { token })));

  return tableOf(sockets, 'entries', (socket, seat) =>
    rollAs((query, input) => {
      const operation = { query, variables: { input: { ...input, requestId: randomUUID() } } };
      const reply = overHttp
        ? post(url, tokens[seat] ?? '', operation)
        : socket.emitWithAck('graphql', operation);
      return reply.then(dataOf);
    }, seat),
  );
}
