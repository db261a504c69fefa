import { refuse } from '../../shared/basics/refusal.ts';
import { figure } from '../../shared/basics/text.ts';
import { LIMITS } from '../limits.ts';
import type { Sink } from './feed.ts';
import type { Presence } from './presence.ts';
import type { Seated } from './room.ts';

/** Counts the sockets and subscriptions that follow a log, and keeps them within their limits. */
export class Streams {
  readonly #presence: Presence;
  readonly #limitAddresses: boolean;
  readonly #byAddress = new Map<string, number>();
  #open = 0;

  constructor(presence: Presence, limitAddresses: boolean) {
    this.#presence = presence;
    this.#limitAddresses = limitAddresses;
  }

  get open(): number {
    return this.#open;
  }

  requireRoom({ room, claim }: Seated, address: string): void {
    const check = (open: number, limit: number, who: string): void => {
      if (open < limit) return;
      refuse(
        'LIMIT_EXCEEDED',
        `${who} can have ${figure(limit)} open sockets and streams at most. Close one first.`,
      );
    };
    check(room.feed.countFor(claim.seatId), LIMITS.streamsPerSeat, 'A seat');
    check(this.#open, LIMITS.streamsPerServer, 'This server');
    if (this.#limitAddresses)
      check(this.#byAddress.get(address) ?? 0, LIMITS.streamsPerAddress, 'One address');
  }

  /** Feeds `sink` every entry after `after`, or from now. Call the function that it returns once, to stop. */
  follow({ room, claim }: Seated, address: string, after: number | undefined, sink: Sink): () => void {
    const unfollow = room.feed.follow(claim, after, sink);
    this.#count(address, 1);
    this.#presence.changed(room);
    return () => {
      unfollow();
      this.#count(address, -1);
      this.#presence.changed(room);
    };
  }

  #count(address: string, change: number): void {
    this.#open += change;
    const open = (this.#byAddress.get(address) ?? 0) + change;
    if (open > 0) this.#byAddress.set(address, open);
    else this.#byAddress.delete(address);
  }
}
