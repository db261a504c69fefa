import { setTimeout as pause } from 'node:timers/promises';

/** With this many operations under way at once, the server is crowded. */
const CROWD = 4;
const CROWDED_FOR_MS = 5;
const GATHER_MS = 2;

/**
 * On a crowded server, starts operations in groups. A group shares one commit, and takes each step together, while
 * that step's code is still in the processor's cache. On a quiet server nothing waits.
 */
export class Convoy {
  #next: Promise<void> | undefined;
  #crowdedAt = -Infinity;

  /** What an operation should wait for. Operations start in the order in which they asked. */
  join(underWay: number): Promise<void> | undefined {
    const now = performance.now();
    if (underWay >= CROWD) this.#crowdedAt = now;
    if (now - this.#crowdedAt < CROWDED_FOR_MS) this.#next ??= pause(GATHER_MS).then(this.#leave);
    return this.#next;
  }

  readonly #leave = (): void => {
    this.#next = undefined;
  };
}
