import type { Logger } from 'pino';
import { createLogger } from '../logger.ts';
import { openStore } from '../store/store.ts';
import type { Store, StoreLocation } from '../store/store.ts';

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
