// One viewer's sight of one state. Views, patches and players' commands all get their values from here.
import type { z } from 'zod';
import type { Game } from './game.ts';
import { GONE, hidingUnknown, referencesIn, targetsOf } from './references.ts';
import type { Registry } from './registry.ts';
import type { Secrecy } from './secrecy.ts';
import { recordIn, type Part, type SessionState, type SessionView, type ViewParts } from './state.ts';
import { isGm, type Viewer } from './viewer.ts';

export class Sight {
  readonly registry: Registry;
  readonly game: Game;
  /** The whole state, secrets and all. */
  readonly state: SessionState;
  readonly viewer: Viewer;

  constructor(registry: Registry, state: SessionState, viewer: Viewer) {
    this.registry = registry;
    this.game = registry.gameOf(state);
    this.state = state;
    this.viewer = viewer;
  }

  /** Whether the viewer knows of the record with this id. One that is gone is no secret from a GM. */
  knows(collection: string, id: string): boolean {
    const record = recordIn(this.state, collection, id);
    return record ? this.knowsOf(collection, record) : isGm(this.viewer);
  }

  knowsOf(collection: string, record: unknown): boolean {
    return this.registry.part(collection).knownTo?.(record as never, this) === true;
  }

  /** What the viewer may see of a record: null if nothing, and the very same record if all of it. */
  seeRecord(collection: string, record: unknown): unknown {
    if (!this.knowsOf(collection, record)) return null;
    const { schema, secrecy } = this.registry.part(collection);
    return this.#see((schema as z.ZodArray).element, secrecy, record);
  }

  /** What the viewer may see of a part: the very same value if all of it. */
  seePart(name: string): unknown {
    const { schema, secrecy, knownTo } = this.registry.part(name);
    const whole = this.state[name as Part];
    if (!knownTo) return this.#see(schema, secrecy, whole);
    const records = whole as unknown[];
    const seen = records.map((record) => this.seeRecord(name, record));
    return seen.every((each, place) => each === records[place])
      ? records
      : seen.filter((each) => each !== null);
  }

  viewRecord(collection: string, record: unknown): unknown {
    const seen = record === undefined ? null : this.seeRecord(collection, record);
    const { view } = this.registry.part(collection);
    return seen !== null && view ? view.from(seen as never, this, record as never) : seen;
  }

  viewPart<Key extends keyof ViewParts>(name: Key): ViewParts[Key];
  viewPart(name: string): unknown;
  viewPart(name: string): unknown {
    const derived = this.registry.derived.get(name);
    if (derived) return derived.from(this);
    const { view, knownTo } = this.registry.part(name);
    const whole = this.state[name as Part];
    if (!view) return this.seePart(name);
    if (!knownTo) return view.from(this.seePart(name) as never, this, whole as never);
    return (whole as unknown[])
      .map((record) => this.viewRecord(name, record))
      .filter((each) => each !== null);
  }

  viewSession(): SessionView {
    const { id, game, seq } = this.state;
    const parts = Object.fromEntries(this.registry.viewParts.map((name) => [name, this.viewPart(name)]));
    return { id, game, seq, viewerId: this.viewer.seatId, ...(parts as unknown as ViewParts) };
  }

  /** A stored value without its secrets. Whatever refers to a secret is one too. */
  #see(schema: z.core.$ZodType, secrecy: Secrecy<never>, whole: unknown): unknown {
    const seen = secrecy(whole as never, null, this);
    const references = isGm(this.viewer) ? null : referencesIn(schema, this.game);
    if (!references || targetsOf(whole, references).every(([to, id]) => this.knows(to, id))) return seen;
    const left = references.rewrite(seen, hidingUnknown(this));
    return left === GONE ? null : left;
  }
}
