// The table as a command or a preview reads it. A GM's has everything, and anyone else's only what they can see.
import { findRecord } from '../basics/records.ts';
import { refuse } from '../basics/refusal.ts';
import { wordsOf } from '../basics/text.ts';
import type { Game, GameTypes } from './game.ts';
import type { Registry } from './registry.ts';
import { Sight } from './sight.ts';
import type { Collection, SessionState, ViewParts } from './state.ts';
import { isGm, type Viewer } from './viewer.ts';

/** A deliberate use of secrets in a player's command. `docs/secrets.md` lists every one. */
export interface Disclosure {
  name: string;
  /** What a player can infer from it. */
  reveals: string;
}

/** Each part is worked out when it is first read, since most commands read few. */
function projected(sight: Sight): SessionState {
  const seen = new Map<string, unknown>();
  return new Proxy(sight.state, {
    get(whole, name: string) {
      if (!sight.registry.parts.has(name)) return whole[name as keyof SessionState];
      if (!seen.has(name)) seen.set(name, sight.seePart(name));
      return seen.get(name);
    },
  });
}

export class Viewpoint<T extends GameTypes = GameTypes> {
  readonly registry: Registry;
  readonly game: Game<T>;
  /** Who is acting. */
  viewer: Viewer;
  protected whole: SessionState<T>;
  #reachingPast = 0;
  #sight: Sight | undefined;
  #projection: { of: Sight; state: SessionState } | undefined;

  constructor(registry: Registry, state: SessionState<T>, viewer: Viewer) {
    this.registry = registry;
    this.game = registry.gameOf(state) as Game<T>;
    this.whole = state;
    this.viewer = viewer;
  }

  /** A record that the actor doesn't know of is missing from it, and a value that they may not see is null. */
  get state(): SessionState<T> {
    if (this.seesAll) return this.whole;
    const { sight } = this;
    if (this.#projection?.of !== sight) this.#projection = { of: sight, state: projected(sight) };
    return this.#projection.state as SessionState<T>;
  }

  find<Key extends Collection>(collection: Key, id: string): SessionState<T>[Key][number] | undefined {
    const record = findRecord<SessionState<T>[Key][number]>(this.whole[collection], id);
    if (!record || this.seesAll) return record;
    return (this.sight.seeRecord(collection, record) as typeof record | null) ?? undefined;
  }

  /** A record that the actor doesn't know of is refused in the same words as one that does not exist. */
  get<Key extends Collection>(collection: Key, id: string): SessionState<T>[Key][number] {
    return (
      this.find(collection, id) ?? refuse('NOT_FOUND', `None of the ${wordsOf(collection)} has that id.`)
    );
  }

  /** Runs `work` on the whole table. What it returns, refuses or leaves in sight, the actor can learn from. */
  disclose<Result>(disclosure: Disclosure, work: () => Result): Result {
    if (!this.registry.disclosures.has(disclosure))
      throw new Error(`No feature or game lists the disclosure "${disclosure.name}".`);
    return this.reachPast(work);
  }

  /** A part as the actor's own screen has it. */
  viewPart<Key extends keyof ViewParts>(name: Key): ViewParts[Key] {
    return this.sight.viewPart(name);
  }

  protected get seesAll(): boolean {
    return this.#reachingPast > 0 || isGm(this.viewer);
  }

  protected get sight(): Sight {
    if (this.#sight?.state !== this.whole || this.#sight.viewer !== this.viewer)
      this.#sight = new Sight(this.registry, this.whole, this.viewer);
    return this.#sight;
  }

  protected reachPast<Result>(work: () => Result): Result {
    this.#reachingPast++;
    try {
      return work();
    } finally {
      this.#reachingPast--;
    }
  }
}
