import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { refuse } from '../../shared/basics/refusal.ts';
import type { Command } from '../../shared/engine/command.ts';
import type { EntryView } from '../../shared/engine/entry.ts';
import type { SessionEvent } from '../../shared/engine/event.ts';
import { emptyState } from '../../shared/session.ts';
import type { RateLimits } from '../rate-limits.ts';
import { findCredential, isDeletedToken, type SeatClaim } from '../store/credentials.ts';
import { readSnapshot } from '../store/entries.ts';
import { findSession } from '../store/sessions.ts';
import type { Store } from '../store/store.ts';
import { upgradeSession } from '../store/upgrade.ts';
import { refuseEnded, requireViewer, viewerFor } from './claims.ts';
import { ownView } from './feed.ts';
import { markOf } from './request-ids.ts';
import { Room, type Order, type Outcome, type RoomHost, type Seated } from './room.ts';

export interface RunOptions extends Pick<Order, 'alongside'> {
  requestId?: string | null | undefined;
}

type EntryListener = (room: Room, event: SessionEvent) => void;

const CACHED_TOKENS = 30_000;

/** The entry that a command wrote, as its author sees it. */
export const entryOf = ({ shared, event, state, viewer }: Seated & Outcome): EntryView =>
  ownView(event, state, viewer, shared) ?? refuse('FORBIDDEN', 'That was done, but this seat cannot see it.');

/** The one authority: every read of a session and every command goes through here. */
export class Sessions implements RoomHost {
  readonly store: Store;
  readonly log: Logger;
  readonly rooms = new Map<string, Room>();
  readonly #rates: RateLimits;
  readonly #loading = new Map<string, Promise<Room>>();
  /** A token's claim never changes. Whether it still holds is asked of the state each time. */
  readonly #claims = new LRUCache<string, SeatClaim>({ max: CACHED_TOKENS });
  readonly #listeners: EntryListener[] = [];

  constructor(store: Store, rates: RateLimits, log: Logger) {
    this.store = store;
    this.log = log;
    this.#rates = rates;
  }

  /** The caller's seat, in a state that is as new as the database's. */
  async open(token: string | undefined): Promise<Seated> {
    const claim = await this.#claimOf(token);
    return (await this.current(claim.sessionId)).seat(claim);
  }

  async run(
    token: string | undefined,
    command: Command,
    input: unknown,
    options: RunOptions = {},
  ): Promise<Seated & Outcome> {
    const { requestId, alongside } = options;
    const claim = await this.#claimOf(token);
    const mark = requestId ? markOf(claim, requestId, command.name, input) : undefined;
    await this.spendAction(claim);
    const room = await this.#room(claim.sessionId);
    // A seat that another server has just made is not in this state yet.
    if (!viewerFor(room.state, claim)) await room.refresh();
    const before = requireViewer(room.state, claim);
    const { event, state, shared, replayed } = await room.run({ claim, command, input, mark, alongside });
    // Someone who gives up their own seat is answered as who they were.
    return { room, state, claim, viewer: viewerFor(state, claim) ?? before, event, shared, replayed };
  }

  /** Counts one action against a seat's rate. `run` does so itself. */
  spendAction({ sessionId, seatId, epoch }: SeatClaim): Promise<void> {
    return this.#rates.spend('act', `${sessionId}/${seatId}/${epoch}`);
  }

  /** A session by its id, with no check of who asks. */
  async current(sessionId: string): Promise<Room> {
    const room = await this.#room(sessionId);
    await room.refresh();
    return room;
  }

  /** Hears of each event that a session in memory takes in, from this server or another. It must not throw. */
  onEntry(listener: EntryListener): void {
    this.#listeners.push(listener);
  }

  applied(room: Room, event: SessionEvent): void {
    for (const listener of this.#listeners) listener(room, event);
  }

  deleted(room: Room): void {
    this.rooms.delete(room.id);
    room.feed.endAll('DELETED');
  }

  evictIdle(idleMs: number): void {
    const now = Date.now();
    for (const room of this.rooms.values()) {
      if (room.busy) room.lastUsed = now;
      else if (now - room.lastUsed >= idleMs) this.rooms.delete(room.id);
    }
  }

  async #claimOf(token: string | undefined): Promise<SeatClaim> {
    if (!token)
      refuse('UNAUTHENTICATED', 'This needs a token. Create or join a session, and send its token.');
    let claim = this.#claims.get(token);
    if (!claim) {
      const { sessionId, seatId, epoch } =
        (await this.store.use((db) => findCredential(db, 'TOKEN', token))) ??
        (await this.#refuseUnknown(token));
      this.#claims.set(token, (claim = { sessionId, seatId, epoch }));
    }
    return claim;
  }

  async #refuseUnknown(token: string): Promise<never> {
    if (await this.store.use((db) => isDeletedToken(db, token))) refuseEnded('DELETED');
    return refuse('UNAUTHENTICATED', 'This token opens no seat here. Ask your GM for a new link.');
  }

  #room(id: string): Room | Promise<Room> {
    const room = this.rooms.get(id);
    if (room) {
      room.lastUsed = Date.now();
      return room;
    }
    let loading = this.#loading.get(id);
    if (!loading) this.#loading.set(id, (loading = this.#load(id).finally(() => this.#loading.delete(id))));
    return loading;
  }

  async #load(id: string): Promise<Room> {
    const row = (await this.store.use((db) => findSession(db, id))) ?? refuseEnded('DELETED');
    const snapshot =
      (await this.store.use((db) => readSnapshot(db, id))) ?? (await upgradeSession(this.store, row));
    const room = new Room(this, row, snapshot ?? emptyState(id, row.game));
    await room.refresh();
    room.snapshotIfDue();
    this.rooms.set(id, room);
    return room;
  }
}
