import type { Driver, EntryRow } from './driver.ts';

/** Small enough that PostgreSQL's notice of a batch fits its 8,000 bytes. */
const MAX_BATCH = 200;

interface Waiting {
  row: EntryRow;
  resolve(added: boolean): void;
  reject(error: unknown): void;
}

/** Lets the rows that many sessions write at about the same time share one commit, and so one wait for the disk. */
export class GroupCommit {
  readonly #driver: Driver;
  readonly #waiting: Waiting[] = [];
  #busy = false;

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  /** Resolves once the row is on disk, or with false if its `seq` or request was taken. */
  append(row: EntryRow): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row, resolve, reject });
      this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#busy || this.#waiting.length === 0) return;
    this.#busy = true;
    // Once the event loop has read every socket that is ready.
    setImmediate(this.#flush);
  }

  readonly #flush = async (): Promise<void> => {
    await this.#commit(this.#waiting.splice(0, MAX_BATCH));
    this.#busy = false;
    this.#schedule();
  };

  async #commit(batch: Waiting[]): Promise<void> {
    try {
      const added = await this.#driver.append(batch.map(({ row }) => row));
      batch.forEach(({ resolve }, index) => resolve(added[index] === true));
    } catch (error) {
      if (batch.length > 1 && this.#driver.rolledBack(error)) {
        // One session's bad row must fail no other's.
        for (const waiting of batch) await this.#commit([waiting]);
      } else {
        for (const { reject } of batch) reject(error);
      }
    }
  }
}
