import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { refuse } from '../../shared/basics/refusal.ts';
import { figure } from '../../shared/basics/text.ts';
import type { EntryView } from '../../shared/engine/entry.ts';
import { viewEntry } from '../../shared/session.ts';
import { LIMITS } from '../limits.ts';
import { SerialQueue } from '../serial-queue.ts';
import { readEvents } from '../store/entries.ts';
import { matcher, narrowing, type LogFilter } from '../store/search.ts';
import type { Store } from '../store/store.ts';
import type { Seated } from './room.ts';

export interface PageRequest {
  /** Entries with a `seq` above `after` and below `before`. */
  after: number;
  before: number;
  size: number;
  fromEnd: boolean;
  filter?: LogFilter | undefined;
}

export interface Page {
  /** Oldest first. */
  entries: EntryView[];
  /** The positions that it covers, which reach past its entries when the search stopped short. */
  start: number | undefined;
  end: number | undefined;
  moreBefore: boolean;
  moreAfter: boolean;
}

type Reader = Pick<Seated, 'state' | 'viewer'>;

/** Other sessions get a turn after each stretch of the log. */
const STRETCH = 2500;
/** Reading waits on the database, so its work is reckoned from these and not from the clock. */
const PER_MS = { passed: 1000, viewed: 50 };

/** Reads pages of the log for one request, and keeps all of them together within its limits. */
export class PageReader {
  readonly #store: Store;
  readonly #charge: (ms: number) => void;
  readonly #queue = new SerialQueue();
  #scanned = 0;

  constructor(store: Store, charge: (ms: number) => void) {
    this.#store = store;
    this.#charge = charge;
  }

  read(reader: Reader, request: PageRequest): Promise<Page> {
    return this.#queue.run(() => this.#read(reader, request));
  }

  /**
   * Looks along the log until the page is full or it has passed `LIMITS.scannedEntries`. That is counted in
   * positions and not in near matches, so where it stops says nothing of what is hidden.
   */
  async #read({ state, viewer }: Reader, request: PageRequest): Promise<Page> {
    if (this.#scanned >= LIMITS.scannedEntries) {
      const limit = figure(LIMITS.scannedEntries);
      refuse(
        'LIMIT_EXCEEDED',
        `This request has looked through ${limit} entries. Ask for this page on its own.`,
      );
    }
    const { size, fromEnd } = request;
    const [filter, matches] = [narrowing(viewer, request.filter), matcher(request.filter)];
    const [after, before] = [request.after, Math.min(request.before, state.seq + 1)];
    const [start, step] = fromEnd ? [before, -1] : [after, 1];
    const length = Math.max(0, before - after - 1);
    const reach = Math.min(length, LIMITS.scannedEntries);
    const found: EntryView[] = [];

    let [passed, viewed] = [0, 0];
    while (passed < reach && found.length <= size) {
      if (passed + this.#scanned > 0) await yieldToOthers();
      const stretchEnd = Math.min(reach, passed + STRETCH);
      const [near, far] = [start + step * passed, start + step * (stretchEnd + 1)];
      const take = passed > 0 ? LIMITS.pageEntries : size + 1;
      const range = {
        after: Math.min(near, far),
        before: Math.max(near, far),
        take,
        newestFirst: fromEnd,
        filter,
      };
      const events = await this.#store.use((db) => readEvents(db, state.id, range));
      for (const event of events) {
        const entry = viewEntry(event, state, viewer, { patched: false });
        if (entry && matches(entry)) found.push(entry);
      }
      viewed += events.length;
      const last = events.length === take ? events.at(-1) : undefined;
      passed = last ? Math.abs(last.seq - start) : stretchEnd;
    }
    const [entries, next] = [found.slice(0, size), found[size]];
    this.#scanned += next ? Math.abs(next.seq - start) : passed;
    this.#charge(Math.floor(passed / PER_MS.passed + viewed / PER_MS.viewed));

    const more = next !== undefined || passed < length;
    const [nearest, furthest] = [
      entries[0]?.seq,
      more && !next ? start + step * passed : entries.at(-1)?.seq,
    ];
    return fromEnd
      ? {
          entries: entries.reverse(),
          start: furthest,
          end: nearest,
          moreBefore: more,
          moreAfter: before <= state.seq,
        }
      : { entries, start: nearest, end: furthest, moreBefore: after > 0, moreAfter: more };
  }
}
