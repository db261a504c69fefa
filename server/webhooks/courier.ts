import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { SPECTATOR_VIEWER } from '../../shared/engine/viewer.ts';
import type { Services } from '../graphql/context.ts';
import { logFailure, repeat } from '../service/repeat.ts';
import {
  freeWebhooks,
  leaseWebhook,
  NEVER,
  updateLeased,
  webhookKey,
  type WebhookRow,
} from '../store/webhooks.ts';
import type { Receipt } from './post.ts';

/** Longer than one post may take, so that no two servers deliver at once. */
const LEASE_MS = 30_000;
const POLL_MS = 2000;
const LONGEST_RETRY_MS = 10 * 60_000;
const AT_ONCE = 200;

const later = (ms: number): Date => new Date(Date.now() + ms);

function afterFailure({ attempts }: WebhookRow, { failure, waitMs, gone }: Receipt): Partial<WebhookRow> {
  const retryAt = gone ? NEVER : later(waitMs || Math.min(LONGEST_RETRY_MS, 1000 * 2 ** attempts));
  return { failure, failedAt: new Date(), attempts: attempts + 1, retryAt };
}

/** Delivers each webhook's log from its stored cursor: in order, at least once, and apart from any roll. */
class Courier {
  readonly #services: Services;
  readonly #name = randomUUID();
  readonly #running = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();

  constructor(services: Services) {
    this.#services = services;
    setMaxListeners(AT_ONCE, this.#stopping.signal);
  }

  wake(key: string): void {
    if (this.#running.has(key) || this.#running.size >= AT_ONCE || this.#stopping.signal.aborted) return;
    // A turn later, so that the roll's own answer and pushes go first.
    const run = pause(0)
      .then(() => this.#deliver(key))
      .catch((error: unknown) => logFailure(this.#services.log, error))
      .finally(() => this.#running.delete(key));
    this.#running.set(key, run);
  }

  /** Finds what a restart, a retry or a server that died has left undelivered. */
  async poll(): Promise<void> {
    const { store } = this.#services;
    const rows = await store.use(freeWebhooks);
    if (rows.length === 0) return;
    const heads = await store.heads([...new Set(rows.map(({ sessionId }) => sessionId))]);
    for (const { id, sessionId, cursor } of rows) if ((heads.get(sessionId) ?? 0) > cursor) this.wake(id);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#running.values());
  }

  async #deliver(key: string): Promise<void> {
    const { store } = this.#services;
    const row = await store.use((db) => leaseWebhook(db, key, this.#name, later(LEASE_MS)));
    if (!row) return;
    try {
      while (await this.#deliverSome(row));
    } finally {
      await store.use((db) => updateLeased(db, row, { leaseUntil: null }));
    }
  }

  /** True if there may be more to deliver at once. */
  async #deliverSome(row: WebhookRow): Promise<boolean> {
    const { store, sessions, settings } = this.#services;
    const { signal } = this.#stopping;
    const save = (data: Partial<WebhookRow>) => {
      Object.assign(row, data);
      return store.use((db) => updateLeased(db, row, { ...data, leaseUntil: later(LEASE_MS) }));
    };
    // Most servers have no webhook, and never load these.
    const [{ parcelsFor }, { post }] = await Promise.all([import('./parcels.ts'), import('./post.ts')]);
    const room = await sessions.current(row.sessionId);
    if (row.cursor >= room.state.seq) return false;
    const { events, upTo } = await room.readOn(SPECTATOR_VIEWER, row.cursor);

    for (const parcel of parcelsFor(row, events, room.state)) {
      if (signal.aborted) return false;
      const receipt = await post(parcel, {
        discord: row.kind === 'DISCORD',
        allowed: settings.webhookAllow ?? [],
        signal,
      });
      if (receipt.failure !== null) {
        if (!signal.aborted) await save(afterFailure(row, receipt));
        return false;
      }
      const taken = { cursor: Math.max(row.cursor, parcel.upTo), failure: null, failedAt: null, attempts: 0 };
      if (!(await save({ ...taken, retryAt: receipt.waitMs ? later(receipt.waitMs) : null }))) return false;
      // A short wait is sat out, since the cursor cannot stop in the middle of an entry.
      if (receipt.waitMs > LEASE_MS / 2) return false;
      if (receipt.waitMs) await pause(receipt.waitMs, null, { signal }).catch(() => null);
    }
    return save({ cursor: upTo });
  }
}

/** Returns a function that stops delivery and waits for it. */
export function startWebhooks(services: Services): () => Promise<void> {
  const courier = new Courier(services);
  services.sessions.onEntry(({ id, state }) => {
    for (const webhook of state.webhooks) courier.wake(webhookKey(id, webhook.id));
  });
  const stopPolling = repeat(POLL_MS, services.log, () => courier.poll());
  return () => stopPolling().then(() => courier.stop());
}
