import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Server } from 'node:http';
import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import type { Logger } from 'pino';
import { TRANSFER_LIMITS } from '../shared/archive/limits.ts';
import type { Services } from './graphql/context.ts';
import { Executor } from './graphql/execution.ts';
import { schema } from './graphql/schema.ts';
import { localOrigin } from './http/addresses.ts';
import { listen } from './http/listen.ts';
import { routes } from './http/routes.ts';
import { LIMITS, MINUTE_MS } from './limits.ts';
import { serveSockets } from './live/sockets.ts';
import { RateLimits } from './rate-limits.ts';
import { Access } from './service/access.ts';
import { Presence } from './service/presence.ts';
import { Sessions } from './service/sessions.ts';
import { Streams } from './service/streams.ts';
import { startUpkeep } from './service/upkeep.ts';
import type { Settings } from './settings.ts';
import { openStore, type Store } from './store/store.ts';
import { startWebhooks } from './webhooks/courier.ts';

export interface App {
  /** Where this computer reaches the server, with no slash at the end. */
  origin: string;
  services: Services;
  /** Finishes what is under way, then stops. */
  close(): Promise<void>;
}

/** Longer than proxies keep an idle connection, so that they never send on one that is being closed. */
const KEEP_ALIVE_MS = 125_000;
/** Past an import's own limit, so that a slow one is told why it is refused. */
const REQUEST_MS = (TRANSFER_LIMITS.arrivalMinutes + 0.5) * MINUTE_MS;
/** With the farewells, within the ten seconds that Docker waits before it kills. */
const FINISH_MS = 7000;
const FAREWELL_MS = 1000;

function assemble(settings: Settings, store: Store, log: Logger): Services {
  const rates = new RateLimits(settings.rateLimit === 'on');
  const sessions = new Sessions(store, rates, log);
  const presence = new Presence(store);
  const streams = new Streams(presence, rates.enabled);
  return { settings, log, store, rates, sessions, presence, streams, access: new Access(store, sessions) };
}

export async function startApp(chosen: Settings, log: Logger): Promise<App> {
  const settings = { ...chosen };
  const store = await openStore(settings, log);
  const services = assemble(settings, store, log);
  const executor = new Executor(schema, log);

  const http = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_MS },
    routes(services, executor),
  );
  http.maxConnections = 2 * LIMITS.streamsPerServer;
  const io = serveSockets(http, services, executor);
  const stopUpkeep = startUpkeep(services);
  const stopWebhooks = startWebhooks(services);
  let metrics: Server | undefined;

  async function close(): Promise<void> {
    metrics?.close();
    await Promise.race([executor.drain(), pause(FINISH_MS, undefined, { ref: false })]);
    // The last answers are handed to their transports in this turn.
    await nextTurn();
    for (const room of services.sessions.rooms.values()) room.feed.endAll(null);
    // What is still being written gets a moment; a client that doesn't read it gets no more.
    const leaveAt = Date.now() + FAREWELL_MS;
    while (services.streams.open > 0 && Date.now() < leaveAt) await pause(5);
    await io.close();
    await Promise.race([once(http.close(), 'close'), pause(FAREWELL_MS, undefined, { ref: false })]);
    http.closeAllConnections();
    await stopWebhooks();
    await stopUpkeep();
    await store.close();
  }

  try {
    settings.port = await listen(http, settings.host, settings.port);
    if (settings.metricsPort !== undefined) {
      metrics = (await import('./http/metrics.ts')).metricsServer(services, executor);
      settings.metricsPort = await listen(metrics, settings.host, settings.metricsPort, '--metrics-port');
    }
  } catch (error) {
    await close();
    throw error;
  }
  return { origin: localOrigin(settings.host, settings.port), services, close };
}
