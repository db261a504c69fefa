import { Refusal } from '../../shared/basics/refusal.ts';
import { figure } from '../../shared/basics/text.ts';
import type { EntryView } from '../../shared/engine/entry.ts';
import { LIMITS } from '../limits.ts';
import type { Ending } from '../live/protocol.ts';
import { refusalFor } from './claims.ts';
import type { Sink } from './feed.ts';

const RESUME = 'Subscribe again with `after` set to the last `seq` that you got.';

/** A feed as an async iterator, for subscriptions. When it is cut off, it throws the reason once and then ends. */
export class EntryStream implements Sink, AsyncIterableIterator<EntryView> {
  #unread: EntryView[] = [];
  #open = true;
  #reason: Refusal | undefined;
  #onEntries: (() => void) | undefined;
  #onDrained: (() => void) | undefined;
  readonly #unfollow: () => void;

  constructor(follow: (sink: Sink) => () => void) {
    this.#unfollow = follow(this);
  }

  send(entries: EntryView[]): void {
    if (this.#unread.length + entries.length > LIMITS.unreadEntries) {
      const limit = figure(LIMITS.unreadEntries);
      return this.#close(
        new Refusal('LIMIT_EXCEEDED', `A stream can leave ${limit} entries unread at most. ${RESUME}`),
      );
    }
    this.#unread.push(...entries);
    this.#onEntries?.();
  }

  async drained(): Promise<void> {
    if (this.#unread.length > 0) await new Promise<void>((resolve) => (this.#onDrained = resolve));
  }

  end(reason: Ending | null): void {
    this.#close(
      reason ? refusalFor(reason) : new Refusal('UNAVAILABLE', `The stream was cut off. ${RESUME}`),
    );
  }

  async next(): Promise<IteratorResult<EntryView>> {
    if (this.#open && this.#unread.length === 0)
      await new Promise<void>((resolve) => (this.#onEntries = resolve));
    const value = this.#unread.shift();
    if (this.#unread.length === 0) this.#onDrained?.();
    if (value) return { value };
    const reason = this.#reason;
    this.#reason = undefined;
    if (reason) throw reason;
    return { done: true, value };
  }

  async return(): Promise<IteratorResult<EntryView>> {
    this.#close(undefined);
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  #close(reason: Refusal | undefined): void {
    if (!this.#open) return;
    this.#open = false;
    this.#reason = reason;
    this.#unread = [];
    // The feed can end a stream while the constructor is still following it.
    queueMicrotask(() => this.#unfollow());
    this.#onEntries?.();
    this.#onDrained?.();
  }
}
