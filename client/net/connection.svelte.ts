import { io, type Socket } from 'socket.io-client';
import { refuse } from '../../shared/basics/refusal.ts';
import type { EntryView } from '../../shared/engine/entry.ts';
import type { SessionView } from '../../shared/engine/state.ts';
import { unwrap, type GraphqlResult, type Variables } from './api.ts';
import { pause } from './pause.ts';
import { SilenceWatch } from './silence.svelte.ts';
import { reloadIfOutdated } from './upgrade.ts';

export interface Follower {
  /** The last position that it holds, if any. The server sends what came after. */
  seq(): number | undefined;
  view(view: SessionView): void;
  entries(entries: EntryView[]): void;
  presence(seatIds: string[]): void;
}

const ANSWER_TIMEOUT_MS = 15_000;
const MOST_ATTEMPTS = 5;

/** A seat's socket: it reconnects, catches up, and repeats calls whose answers were lost. */
export class Connection {
  status = $state<'connecting' | 'live' | 'offline' | 'ended'>('connecting');
  /** Why the server turned the socket away, in words for a person. */
  problem = $state<string>();
  readonly #socket: Socket;
  readonly #silence: SilenceWatch;
  readonly #closing = new AbortController();
  #build?: string;
  #waiting: (() => void)[] = [];

  constructor(token: string, follower: Follower) {
    this.#socket = io({
      // Long polling would need sticky sessions.
      transports: ['websocket'],
      forceNew: true,
      timeout: 6000,
      reconnectionDelay: 300,
      reconnectionDelayMax: 3000,
      auth: (give) => give({ token, sync: true, after: follower.seq() }),
    })
      .on('view', follower.view)
      .on('entries', follower.entries)
      .on('presence', follower.presence)
      .on('hello', ({ build }: { build: string }) => {
        if (build !== this.#build) reloadIfOutdated();
        this.#build = build;
      })
      .on('ended', ({ message }: { message: string }) => this.close(message))
      .on('connect', () => this.#settle('live'))
      .on('disconnect', () => this.#dropped())
      .on('connect_error', ({ message, data }: Error & { data?: { code: string } }) => {
        if (data?.code === 'UNAUTHENTICATED') this.close(message);
        else this.#dropped(data && message);
      });
    const { signal } = this.#closing;
    this.#silence = new SilenceWatch(this.#socket, signal);
    addEventListener('online', () => this.retryNow(), { signal });
    addEventListener('visibilitychange', () => this.retryNow(), { signal });
  }

  /** Waits out a dropped connection. A mutation's `requestId` makes it safe to send twice. */
  async call<Data>(query: string, variables?: Variables): Promise<Data> {
    for (let attempt = 1; ; attempt++) {
      if (this.status !== 'live' && this.status !== 'ended')
        await new Promise<void>((resume) => this.#waiting.push(resume));
      if (this.status === 'ended') refuse('UNAUTHENTICATED', this.problem ?? 'You have left the table.');
      const result: GraphqlResult<Data> = await this.#socket
        .timeout(ANSWER_TIMEOUT_MS)
        .emitWithAck('graphql', { query, variables })
        .catch(() => ({}));
      const unsure = result.errors ? result.errors[0]?.extensions?.code === 'UNAVAILABLE' : !result.data;
      if (!unsure || attempt === MOST_ATTEMPTS) return unwrap(result);
      if (this.status !== 'live') continue;
      this.retryNow();
      await pause();
    }
  }

  /** Calls back with the name of a followed preview that is out of date. Gives the function that stops it. */
  onPreviewChanged(listener: (name: string) => void): () => void {
    this.#socket.on('previewChanged', listener);
    return () => void this.#socket.off('previewChanged', listener);
  }

  /** Whether what the page shows is known to be current. */
  get answering(): boolean {
    return this.status === 'live' && !this.#silence.silent;
  }

  retryNow(): void {
    if (this.status === 'offline' || (this.status === 'live' && !this.answering))
      this.#socket.disconnect().connect();
  }

  close(problem?: string): void {
    this.#settle('ended', problem);
    this.#closing.abort();
    this.#socket.off().disconnect();
  }

  #settle(status: 'live' | 'ended', problem?: string): void {
    this.status = status;
    this.problem = problem;
    for (const resume of this.#waiting.splice(0)) resume();
  }

  #dropped(problem?: string): void {
    this.status = 'offline';
    this.problem = problem;
    // Socket.IO gives up when the server itself turned it away.
    if (!this.#socket.active) pause().then(() => this.retryNow());
  }
}
