import type { EntryView } from '../../shared/engine/entry.ts';
import { isCheckpoint, type SessionEvent } from '../../shared/engine/event.ts';
import type { SessionState, SessionView } from '../../shared/engine/state.ts';
import { SPECTATOR_VIEWER, type Viewer } from '../../shared/engine/viewer.ts';
import { isRoll } from '../../shared/features/rolls/entries.ts';
import { rollAccess, viewRoll } from '../../shared/features/rolls/view.ts';
import { looksAlikeToOthers, viewEntry, viewSession } from '../../shared/session.ts';
import type { Ending } from '../live/protocol.ts';
import type { SeatClaim } from '../store/credentials.ts';
import { endingOf, viewerFor } from './claims.ts';

/** Where a follower's entries go: a socket or a subscription. */
export interface Sink {
  send(entries: EntryView[]): void;
  /** Resolves when there is room for more. Only catching up waits for it. */
  drained(): Promise<void>;
  /** For a client that keeps a view of the session, and would sooner load it afresh than catch up far. */
  reset?: ((view: SessionView) => void) | undefined;
  presence?(seatIds: string[]): void;
  /** Something happened that this follower gets no entry for. The client must not be told so. */
  missed?(): void;
  /** Null when the seat is still good and the client should come back. */
  end(reason: Ending | null): void;
}

export interface FeedSource {
  readonly state: SessionState;
  /** The next few events after `after` that this viewer gets, and the `seq` up to which it looked. */
  readOn(viewer: Viewer, after: number): Promise<{ events: SessionEvent[]; upTo: number }>;
  failed(error: unknown): void;
}

interface Follower {
  claim: SeatClaim;
  sink: Sink;
  /** While false, it reads from the log and the live entries pass it by. */
  live: boolean;
  presence?: string;
}

const FAR_BEHIND = 1000;
/** A patch with more parts than this is the whole view, which is sent before another is made. */
const LARGE_PATCH = 10;

const changesRole = ({ changes }: SessionEvent, seatId: string): boolean =>
  changes.some(({ path }) => path[0] === 'seats' && path[1] === seatId && path[2] === 'role');

/** The one view that serves the table, where there is one, as for the usual public roll. */
export const sharedView = (event: SessionEvent, state: SessionState): EntryView | undefined =>
  (looksAlikeToOthers(event) && viewEntry(event, state, SPECTATOR_VIEWER)) || undefined;

/** The roller of a provable roll sees more of its proof than the shared view has. */
const seesMore = ({ roll }: SessionEvent, seatId: string): boolean =>
  roll?.proof != null && roll.rollerId === seatId;

/** One viewer's entry, from the shared view if there is one. */
export function ownView(
  event: SessionEvent,
  state: SessionState,
  viewer: Viewer,
  shared?: EntryView,
): EntryView | null {
  if (!shared) return viewEntry(event, state, viewer);
  const { roll } = event;
  if (!roll?.proof || !isRoll(shared)) return shared;
  return { ...shared, proof: viewRoll(roll, rollAccess(roll, viewer)).proof };
}

/** Gives each follower of one session every entry that they may see, once and in order. */
export class Feed {
  readonly #source: FeedSource;
  readonly #followers = new Set<Follower>();

  constructor(source: FeedSource) {
    this.#source = source;
  }

  get size(): number {
    return this.#followers.size;
  }

  seatIds(): string[] {
    return [...new Set([...this.#followers].map(({ claim }) => claim.seatId))];
  }

  countFor(seatId: string): number {
    return [...this.#followers].filter(({ claim }) => claim.seatId === seatId).length;
  }

  follow(claim: SeatClaim, after: number | undefined, sink: Sink): () => void {
    const follower = { claim, sink, live: false };
    this.#followers.add(follower);
    const head = this.#source.state.seq;
    const afresh =
      after === undefined || after > head || (sink.reset !== undefined && head - after > FAR_BEHIND);
    this.#catchUp(follower, afresh ? head : after, afresh).catch((error: unknown) => {
      this.#source.failed(error);
      this.#end(follower, null);
    });
    return () => this.#followers.delete(follower);
  }

  /** Call with each event in turn, once it is on disk and the state has it. */
  publish(event: SessionEvent, shared?: EntryView): void {
    if (this.#followers.size === 0) return;
    const { state } = this.#source;
    shared ??= sharedView(event, state);
    const entries = shared && [shared];
    const apart: Follower[] = [];
    for (const follower of this.#followers) {
      // An event with a shared view changes no seat, so there is nobody to end.
      if (!entries || seesMore(event, follower.claim.seatId)) apart.push(follower);
      else if (follower.live) follower.sink.send(entries);
    }
    for (const follower of apart) {
      const viewer = this.#viewerOrEnd(follower);
      const entry = viewer && follower.live && ownView(event, state, viewer, shared);
      if (!entry) {
        follower.sink.missed?.();
        continue;
      }
      follower.sink.send([entry]);
      if (changesRole(event, follower.claim.seatId)) follower.sink.reset?.(viewSession(state, viewer));
    }
  }

  announce(seatIds: string[]): void {
    const presence = seatIds.join();
    for (const follower of this.#followers) {
      if (follower.presence !== presence) follower.sink.presence?.(seatIds);
      follower.presence = presence;
    }
  }

  endAll(reason: Ending | null): void {
    for (const follower of this.#followers) this.#end(follower, reason);
  }

  /** Goes live in the same turn in which it finds itself level with the state, so nothing falls between. */
  async #catchUp(follower: Follower, after: number, needsView: boolean): Promise<void> {
    const { sink, claim } = follower;
    let events: SessionEvent[] = [];
    for (let seq = after, viewer; (viewer = this.#viewerOrEnd(follower));) {
      const { state } = this.#source;
      if (events.length > 0) {
        // An entry from before a checkpoint no longer says whether it changed a role.
        needsView ||= events.some((event) => isCheckpoint(event) || changesRole(event, claim.seatId));
        sendSome(events, state, viewer, sink);
        await sink.drained();
      } else if (seq < state.seq) {
        ({ events, upTo: seq } = await this.#source.readOn(viewer, seq));
      } else {
        if (needsView) sink.reset?.(viewSession(state, viewer));
        follower.live = true;
        return;
      }
    }
  }

  #viewerOrEnd(follower: Follower): Viewer | null {
    if (!this.#followers.has(follower)) return null;
    const { state } = this.#source;
    const viewer = viewerFor(state, follower.claim);
    if (!viewer) this.#end(follower, endingOf(state, follower.claim));
    return viewer;
  }

  #end(follower: Follower, reason: Ending | null): void {
    if (this.#followers.delete(follower)) follower.sink.end(reason);
  }
}

/** Sends from the front of `events`, and takes those out of it. */
function sendSome(events: SessionEvent[], state: SessionState, viewer: Viewer, sink: Sink): void {
  const entries: EntryView[] = [];
  for (let event; (event = events.shift());) {
    const entry = viewEntry(event, state, viewer);
    if (entry) entries.push(entry);
    if (entry && entry.patch.length > LARGE_PATCH) break;
  }
  if (entries.length > 0) sink.send(entries);
}
