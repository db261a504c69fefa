import type { Logger } from 'pino';
import type { Command } from '../../shared/engine/command.ts';
import type { Caller } from '../http/caller.ts';
import type { FollowedPreviews } from '../live/previews.ts';
import type { RateLimits } from '../rate-limits.ts';
import type { Access } from '../service/access.ts';
import { PageReader } from '../service/pages.ts';
import type { Presence } from '../service/presence.ts';
import type { Outcome, Seated } from '../service/room.ts';
import type { Sessions } from '../service/sessions.ts';
import type { Streams } from '../service/streams.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';

export type { Seated };

/** The parts of one running server. */
export interface Services {
  settings: Settings;
  log: Logger;
  store: Store;
  rates: RateLimits;
  sessions: Sessions;
  access: Access;
  presence: Presence;
  streams: Streams;
}

/** What a resolver gets, for one request over either transport. */
export class Context {
  readonly services: Services;
  readonly caller: Caller;
  readonly token: string | undefined;
  /** Only a socket can be told that a preview has changed. */
  readonly previews: FollowedPreviews | undefined;
  startedAt = performance.now();
  /** The game that the token's session plays, once that session has been opened. */
  game: string | undefined;
  #pages: PageReader | undefined;

  constructor(services: Services, caller: Caller, token: string | undefined, previews?: FollowedPreviews) {
    this.services = services;
    this.caller = caller;
    this.token = token;
    this.previews = previews;
  }

  get pages(): PageReader {
    const { store, rates } = this.services;
    return (this.#pages ??= new PageReader(store, (ms) => rates.charge('work', this.caller.address, ms)));
  }

  /** The caller's seat and the session's present state. */
  open(): Promise<Seated> {
    return this.services.sessions.open(this.token).then(this.#noteGame);
  }

  /** Runs a command as the caller, and resolves once its event is on disk. */
  run(command: Command, input: unknown, requestId?: string | null): Promise<Seated & Outcome> {
    return this.services.sessions.run(this.token, command, input, { requestId }).then(this.#noteGame);
  }

  readonly #noteGame = <Found extends Seated>(seated: Found): Found => {
    this.game = seated.state.game;
    return seated;
  };
}
