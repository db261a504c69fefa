import type { CheckChoices } from '../../shared/features/checks/attempt.ts';
import { previewFingerprint } from '../../shared/features/checks/preview.ts';
import { viewpointOf } from '../../shared/session.ts';
import { viewerFor } from '../service/claims.ts';
import type { Room, Seated } from '../service/room.ts';
import type { SeatClaim } from '../store/credentials.ts';

/** For one socket. Beyond this, the one that was asked for longest ago is dropped. */
export const MOST_FOLLOWED = 32;
/** A run of hidden changes is checked once, and after its author has been answered. */
const CHECK_AFTER_MS = 200;

interface Watcher {
  changed(name: string): void;
  /** Runs a check at the socket's own expense, or skips it if the socket has used up its share of computing. */
  afford(check: () => void): void;
}

/**
 * The previews that one socket shows. A hidden change sends its seat no entry, and a bare "something changed" would
 * tell a player whenever the GM acts in secret. So the socket hears only of a preview that now reads differently.
 */
export class FollowedPreviews {
  readonly #room: Room;
  readonly #claim: SeatClaim;
  readonly #watcher: Watcher;
  readonly #followed = new Map<string, { choices: CheckChoices; seen: string }>();
  #timer: NodeJS.Timeout | undefined;

  constructor({ room, claim }: Seated, watcher: Watcher) {
    this.#room = room;
    this.#claim = claim;
    this.#watcher = watcher;
  }

  /** `state` is the one that the preview is made from. It takes the place of any preview of the same name. */
  follow(name: string, choices: CheckChoices, { state, viewer }: Seated): void {
    this.#followed.delete(name);
    this.#followed.set(name, { choices, seen: previewFingerprint(viewpointOf(state, viewer), choices) });
    const [oldest = name] = this.#followed.keys();
    if (this.#followed.size > MOST_FOLLOWED) this.#followed.delete(oldest);
    if (state !== this.#room.state) this.checkSoon();
  }

  checkSoon(): void {
    if (this.#followed.size === 0) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#watcher.afford(() => this.#check());
    }, CHECK_AFTER_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#followed.clear();
  }

  #check(): void {
    const { state } = this.#room;
    const viewer = viewerFor(state, this.#claim);
    if (!viewer) return;
    for (const [name, { choices, seen }] of this.#followed) {
      if (previewFingerprint(viewpointOf(state, viewer), choices) === seen) continue;
      this.#followed.delete(name);
      this.#watcher.changed(name);
    }
  }
}
