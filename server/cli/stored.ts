import type { Logger } from 'pino';
import { Refusal } from '../../shared/basics/refusal.ts';
import { createLogger } from '../logger.ts';
import { RateLimits } from '../rate-limits.ts';
import type { Room } from '../service/room.ts';
import { Sessions } from '../service/sessions.ts';
import { openStore, type Store, type StoreLocation } from '../store/store.ts';

/** Opens the database for one command, and closes it after. */
export async function withStore<T>(
  location: StoreLocation,
  work: (store: Store, log: Logger) => Promise<T>,
): Promise<T> {
  const log = createLogger('error');
  const store = await openStore(location, log);
  try {
    return await work(store, log);
  } finally {
    await store.close();
  }
}

export const withSessions = <T>(
  location: StoreLocation,
  work: (sessions: Sessions) => Promise<T>,
): Promise<T> =>
  withStore({ ...location, mustExist: true }, (store, log) =>
    work(new Sessions(store, new RateLimits(false), log)),
  );

/** A GM can delete a session while the others are being gone through. */
function unlessDeleted(error: unknown): null {
  if (error instanceof Refusal && error.code === 'UNAUTHENTICATED') return null;
  throw error;
}

/** Every session, with one in memory at a time. */
export async function* eachRoom(sessions: Sessions): AsyncGenerator<Room> {
  for (const { id } of await sessions.store.use((db) =>
    db.session.findMany({ where: { discardAt: null } }),
  )) {
    const room = await sessions.current(id).catch(unlessDeleted);
    if (room) yield room;
    sessions.evictIdle(0);
  }
}
