import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import type { Socket } from 'socket.io';
import { z } from 'zod';
import { refuse } from '../../shared/basics/refusal.ts';
import { Context, type Services } from '../graphql/context.ts';
import type { Executor } from '../graphql/execution.ts';
import { publicError, requestTooLarge } from '../graphql/execution-errors.ts';
import { callerReader, type Caller } from '../http/caller.ts';
import { LIMITS } from '../limits.ts';
import { BUILD_ID } from '../package-files.ts';
import type { Sink } from '../service/feed.ts';
import { logFailure } from '../service/repeat.ts';
import type { Seated } from '../service/room.ts';
import { Engine } from './engine.ts';
import { Outbox } from './outbox.ts';
import { FollowedPreviews } from './previews.ts';
import { ENDINGS, type ServerEvents } from './protocol.ts';

const Auth = z.object({
  token: z.string().optional().catch(undefined),
  after: z.int().min(0).nullish(),
  sync: z.boolean().nullish(),
});

const Operation = z.object({
  query: z.string(),
  variables: z.custom<Record<string, unknown>>(z.util.isPlainObject).nullish(),
  operationName: z.string().nullish(),
});

interface Admitted extends z.infer<typeof Auth> {
  caller: Caller;
  seated: Seated;
}
type ClientEvents = {
  graphql(operation: unknown, acknowledge: unknown): void;
  probe(acknowledge: unknown): void;
};
type TableSocket = Socket<ClientEvents, ServerEvents, object, Admitted | null>;

const CONNECT_TIMEOUT_MS = 15_000;

function sinkFor(socket: TableSocket, sync: boolean, previews: FollowedPreviews): Sink {
  const outbox = new Outbox(socket.conn);
  return {
    send: (entries) => outbox.sendEntries(entries),
    drained: () => outbox.drained(),
    reset: sync ? (view) => socket.emit('view', view) : undefined,
    presence: (seatIds) => socket.emit('presence', seatIds),
    missed: () => previews.checkSoon(),
    end(reason) {
      // Closing only the transport makes the client connect again by itself.
      if (!reason) return void socket.conn.close();
      socket.emit('ended', { reason, message: ENDINGS[reason] });
      socket.disconnect(true);
    },
  };
}

/** Socket.IO on the server's own port: the log as it grows, and the same GraphQL as over HTTP. */
export function serveSockets(http: HttpServer, services: Services, executor: Executor): Server {
  const { sessions, streams, rates, log } = services;
  const callerOf = callerReader(services.settings);
  const io = new Server<ClientEvents, ServerEvents, object, Admitted | null>({
    connectTimeout: CONNECT_TIMEOUT_MS,
  });
  const engine = new Engine({
    cors: { origin: '*' },
    // Above the limit on a request, so that one that is somewhat over gets a refusal and not a closed socket.
    maxHttpBufferSize: 2 * LIMITS.requestBytes,
  });
  engine.attach(http, { path: io.path() });
  io.bind(engine);

  async function admit(socket: TableSocket): Promise<void> {
    const caller = callerOf(socket.request);
    await rates.spend('request', caller.address);
    const auth = Auth.safeParse(socket.handshake.auth).data;
    if (!auth)
      refuse('BAD_USER_INPUT', '`after` must be a whole number from 0 up, and `sync` true or false.');
    const seated = await sessions.open(auth.token);
    streams.requireRoom(seated, caller.address);
    socket.data = { ...auth, caller, seated };
  }

  function serve(socket: TableSocket, { caller, seated, token, after, sync }: Admitted): void {
    socket.emit('hello', { build: BUILD_ID });
    const previews = new FollowedPreviews(seated, {
      changed: (name) => socket.emit('previewChanged', name),
      afford: (check) =>
        rates.workFor(caller.address, check).catch((error: unknown) => logFailure(log, error)),
    });
    socket.on('disconnect', () => previews.stop());
    const sink = sinkFor(socket, sync ?? false, previews);
    socket.on('disconnect', streams.follow(seated, caller.address, after ?? undefined, sink));
    // One seat for each connection, so that nothing piles up on one that is used again and again.
    socket.on('disconnect', () => socket.conn.close());
    // A page asks when it has heard nothing for a while, to tell a quiet table from a dead link.
    socket.on('probe', (acknowledge) => typeof acknowledge === 'function' && acknowledge());
    socket.on('graphql', (operation, acknowledge) => {
      if (typeof acknowledge !== 'function') return;
      answer(operation, new Context(services, caller, token, previews))
        .then((result) => acknowledge(result))
        .catch((error: unknown) => acknowledge({ errors: [publicError(error, log)] }));
    });
  }

  async function answer(sent: unknown, context: Context): Promise<unknown> {
    const operation = Operation.safeParse(sent).data;
    if (!operation)
      refuse('BAD_USER_INPUT', 'Send `graphql` an object: { query, variables?, operationName? }.');
    if (Buffer.byteLength(JSON.stringify(sent)) > LIMITS.requestBytes) throw requestTooLarge();
    return executor.run(operation, context, 'SOCKET');
  }

  io.use((socket, next) => {
    admit(socket).then(
      () => next(),
      (error: unknown) => {
        const { message, extensions } = publicError(error, log);
        next(Object.assign(new Error(message), { data: extensions }));
      },
    );
  });
  io.on('connection', (socket) => {
    if (socket.data) serve(socket, socket.data);
    // It would keep the state of this moment in memory for as long as the socket lives.
    socket.data = null;
  });
  return io;
}
