import { refuse } from '../../shared/basics/refusal.ts';

interface Terms {
  what: string;
  perServer: number;
  perCaller: number;
  /** What a key names, such as "session". */
  caller: string;
}

export const IMPORT_SLOTS: Terms = { what: 'imports', perServer: 4, perCaller: 2, caller: 'address' };
export const DOWNLOAD_SLOTS: Terms = { what: 'downloads', perServer: 32, perCaller: 4, caller: 'session' };

/** Bounds how many long transfers run at once, so that they leave the tables their share. */
export class Slots {
  readonly #terms: Terms;
  readonly #held: string[] = [];

  constructor(terms: Terms) {
    this.#terms = terms;
  }

  async hold<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const { what, perServer, perCaller, caller } = this.#terms;
    const full = (limit: number, whose: string): never =>
      refuse('RATE_LIMITED', `The limit is ${limit} ${what} at once for one ${whose}. Try again shortly.`);
    if (this.#held.filter((held) => held === key).length >= perCaller) full(perCaller, caller);
    if (this.#held.length >= perServer) full(perServer, 'server');
    this.#held.push(key);
    try {
      return await work();
    } finally {
      this.#held.splice(this.#held.indexOf(key), 1);
    }
  }
}
