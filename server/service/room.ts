import { randomInt } from 'node:crypto';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Logger } from 'pino';
import { readInput } from '../../shared/basics/fields.ts';
import { Refusal, refuse } from '../../shared/basics/refusal.ts';
import { figure } from '../../shared/basics/text.ts';
import { applyEvent } from '../../shared/engine/apply.ts';
import type { Command } from '../../shared/engine/command.ts';
import type { EntryView } from '../../shared/engine/entry.ts';
import type { SessionEvent } from '../../shared/engine/event.ts';
import type { SessionState } from '../../shared/engine/state.ts';
import type { Viewer } from '../../shared/engine/viewer.ts';
import { decide } from '../../shared/session.ts';
import { LIMITS } from '../limits.ts';
import { SerialQueue } from '../serial-queue.ts';
import type { SeatClaim } from '../store/credentials.ts';
import type { Db } from '../store/driver.ts';
import { findRequest, readEvents, readThread, toRow, type RequestMark } from '../store/entries.ts';
import { narrowing } from '../store/search.ts';
import type { SessionRow } from '../store/sessions.ts';
import type { Store } from '../store/store.ts';
import { refuseEnded, requireViewer } from './claims.ts';
import { Feed, sharedView, type FeedSource } from './feed.ts';
import { logFailure } from './repeat.ts';
import { reusedRequestId, sentTwice } from './request-ids.ts';
import { diceSecrets, randomId } from './secrets.ts';

/** A caller whose token is good, and the state that it was checked against. */
export interface Seated {
  room: Room;
  state: SessionState;
  viewer: Viewer;
  claim: SeatClaim;
}

export interface Outcome {
  event: SessionEvent;
  state: SessionState;
  /** The entry as the table sees it, where one view serves. */
  shared?: EntryView | undefined;
  /** True when an earlier try of the same request wrote the event, and this one wrote nothing. */
  replayed: boolean;
}

export interface Order {
  /** Null for the host, and for someone who is taking a seat. */
  claim: SeatClaim | null;
  command: Command;
  input: unknown;
  mark?: RequestMark | undefined;
  /** Writes secrets in the same transaction as the event. */
  alongside?: ((db: Db, event: SessionEvent, state: SessionState) => Promise<unknown>) | undefined;
}

export interface RoomHost {
  store: Store;
  log: Logger;
  applied(room: Room, event: SessionEvent): void;
  deleted(room: Room): void;
}

const SNAPSHOT_EVERY = 100;
const REPLAYED_PER_READ = 500;
const SENT_PER_READ = 200;
const CONTENTION_MS = 20_000;

const die = (sides: number): number => randomInt(sides) + 1;

/** One session in memory. Its state never runs ahead of the disk, and its commands run one at a time. */
export class Room implements FeedSource {
  readonly id: string;
  readonly feed = new Feed(this);
  state: SessionState;
  lastUsed = Date.now();
  readonly diceSecret: ReturnType<typeof diceSecrets>;
  readonly #host: RoomHost;
  readonly #queue = new SerialQueue();
  #snapshotSeq: number;

  constructor(host: RoomHost, { id, diceKey }: SessionRow, state: SessionState) {
    this.id = id;
    this.state = state;
    this.diceSecret = diceSecrets(diceKey);
    this.#host = host;
    this.#snapshotSeq = state.seq;
  }

  get busy(): boolean {
    return this.feed.size > 0 || this.#queue.size > 0;
  }

  seat(claim: SeatClaim): Seated {
    return { room: this, state: this.state, viewer: requireViewer(this.state, claim), claim };
  }

  /** Takes in whatever another process has written. */
  async refresh(): Promise<void> {
    await this.reach(await this.#head());
  }

  /** Takes in the log up to `head`. Undefined means that the session is gone. */
  async reach(head: number | undefined): Promise<void> {
    if (head === undefined) this.#gone();
    if (head > this.state.seq) await this.#queue.run(() => this.#readUpTo(head));
  }

  run(order: Order): Promise<Outcome> {
    if (this.#queue.size >= LIMITS.waitingCommands) {
      refuse(
        'LIMIT_EXCEEDED',
        `${figure(LIMITS.waitingCommands)} actions can wait in one session at most. Slow down.`,
      );
    }
    return this.#queue.run(() => this.#run(order));
  }

  decide({ claim, command, input }: Order, thread: SessionEvent[] = []): SessionEvent {
    const context = {
      seatId: claim?.seatId ?? null,
      now: Date.now(),
      die,
      randomId,
      diceSecret: this.diceSecret,
      thread,
    };
    return decide(this.state, command, input, context);
  }

  thread(seq: number): Promise<SessionEvent[]> {
    const head = this.state.seq;
    if (seq < 1 || seq > head) return Promise.resolve([]);
    return this.#host.store
      .use((db) => readThread(db, this.id, seq))
      .then((events) => events.filter((event) => event.seq <= head));
  }

  async readOn(viewer: Viewer, after: number): Promise<{ events: SessionEvent[]; upTo: number }> {
    await yieldToOthers();
    const upTo = Math.min(this.state.seq, after + SENT_PER_READ);
    const range = { after, before: upTo + 1, take: SENT_PER_READ, filter: narrowing(viewer) };
    return { events: await this.#host.store.use((db) => readEvents(db, this.id, range)), upTo };
  }

  readonly failed = (error: unknown): void => logFailure(this.#host.log, error);

  /**
   * Decides on the state in memory and lets the log's unique key say whether that was current. So the usual command
   * costs one write and no read; only a conflict or a refusal looks at the database first.
   */
  async #run(order: Order): Promise<Outcome> {
    const giveUpAt = Date.now() + CONTENTION_MS;
    for (;;) {
      let refusal: Refusal | undefined;
      try {
        const outcome = await this.#attempt(order);
        if (outcome) return outcome;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        // The write may have landed, so deciding again could do it twice.
        if (error.code === 'UNAVAILABLE') return this.#failedWrite(error);
        refusal = error;
      }
      const decidedAt = this.state.seq;
      await this.#readUpTo((await this.#head()) ?? this.#gone());
      const earlier = await this.#replay(order);
      if (earlier) return earlier;
      if (this.state.seq === decidedAt) throw refusal ?? sentTwice();
      if (Date.now() > giveUpAt) refuse('UNAVAILABLE', 'This session is too busy just now. Try again.');
    }
  }

  /** Null when another event took its place in the log, or its `requestId` is there already. */
  async #attempt(order: Order): Promise<Outcome | null> {
    const { claim, command, input, mark, alongside } = order;
    if (claim) requireViewer(this.state, claim);
    const recalled = command.recalls?.(readInput(command.input, input), this.state) ?? null;
    const event = this.decide(order, recalled === null ? [] : await this.thread(recalled));
    const state = applyEvent(this.state, event);
    const shared = sharedView(event, state);
    const row = toRow(state, event, mark, shared);
    if (!(await this.#host.store.append(row, alongside && ((db) => alongside(db, event, state)))))
      return null;
    this.#advance(event, state, shared);
    this.snapshotIfDue();
    return { event, state, shared, replayed: false };
  }

  async #replay({ claim, mark }: Order): Promise<Outcome | null> {
    if (!claim || !mark) return null;
    requireViewer(this.state, claim);
    const earlier = await this.#host.store.use((db) => findRequest(db, this.id, mark.request));
    if (!earlier) return null;
    if (earlier.inputHash !== mark.inputHash) reusedRequestId();
    await this.#readUpTo(earlier.event.seq);
    return { event: earlier.event, state: this.state, replayed: true };
  }

  /** A write also fails when another server has deleted the session, which deserves its own answer. */
  async #failedWrite(refusal: Refusal): Promise<never> {
    if ((await this.#head().catch(() => this.state.seq)) === undefined) this.#gone();
    throw refusal;
  }

  async #head(): Promise<number | undefined> {
    return (await this.#host.store.heads([this.id])).get(this.id);
  }

  async #readUpTo(head: number): Promise<void> {
    while (this.state.seq < head) {
      const after = this.state.seq;
      const range = { after, before: after + REPLAYED_PER_READ + 1, take: REPLAYED_PER_READ };
      const events = await this.#host.store.use((db) => readEvents(db, this.id, range));
      if (events[0]?.seq !== after + 1) this.#gone();
      for (const event of events) this.#advance(event, applyEvent(this.state, event));
      if (this.state.seq < head) await yieldToOthers();
    }
  }

  #advance(event: SessionEvent, state: SessionState, shared?: EntryView): void {
    this.state = state;
    try {
      this.feed.publish(event, shared);
    } catch (error) {
      // The event is on disk, so its author is answered. The followers come back for it.
      this.failed(error);
      this.feed.endAll(null);
    }
    this.#host.applied(this, event);
  }

  snapshotIfDue(): void {
    const { state } = this;
    if (state.seq - this.#snapshotSeq < SNAPSHOT_EVERY) return;
    this.#snapshotSeq = state.seq;
    this.#host.store.saveSnapshot(state).catch(this.failed);
  }

  #gone(): never {
    this.#host.deleted(this);
    return refuseEnded('DELETED');
  }
}
