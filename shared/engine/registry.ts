// The features and games that a server has, indexed for the engine.
import { z } from 'zod';
import { refuse } from '../basics/refusal.ts';
import type { Command } from './command.ts';
import { eventFields, type SessionEvent } from './event.ts';
import { factSchema, type FactType, type Reaction } from './fact.ts';
import type { DerivedPart, EntryHooks, Feature } from './feature.ts';
import type { Game } from './game.ts';
import type { AnyPart } from './part.ts';
import type { Part, SessionState } from './state.ts';
import type { Disclosure } from './viewpoint.ts';

function uniquely<Value>(what: string, entries: [string, Value][]): Map<string, Value> {
  const byName = new Map<string, Value>();
  for (const [name, value] of entries) {
    if (byName.has(name)) throw new Error(`Two ${what} are named ${name}.`);
    byName.set(name, value);
  }
  return byName;
}

function unlisted(what: string): never {
  throw new Error(`No feature or game lists ${what}.`);
}

export class Registry {
  /** From the lowest floor to the highest, which is the order that their hooks run in. */
  readonly features: readonly Feature[];
  readonly games: readonly Game[];
  readonly parts: ReadonlyMap<string, AnyPart>;
  readonly partNames: readonly Part[];
  readonly derived: ReadonlyMap<string, DerivedPart>;
  /** The names of the parts that a view has. */
  readonly viewParts: readonly string[];
  readonly facts: ReadonlyMap<string, FactType>;
  readonly disclosures: ReadonlySet<Disclosure>;
  readonly entryHooks: readonly EntryHooks[];
  readonly beforeCommand: readonly NonNullable<Feature['beforeCommand']>[];
  readonly afterCommand: readonly NonNullable<Feature['afterCommand']>[];
  readonly #reactions: readonly Reaction[];

  constructor(features: readonly Feature[], games: readonly Game[]) {
    const all = [...features, ...games];
    this.features = features;
    this.games = games;
    this.parts = uniquely(
      'parts',
      features.flatMap(({ parts = {} }) => Object.entries(parts as Record<string, AnyPart>)),
    );
    this.partNames = [...this.parts.keys()] as Part[];
    this.derived = uniquely(
      'parts',
      features.flatMap(({ derived = {} }) => Object.entries(derived)),
    );
    this.viewParts = [...this.partNames.filter((name) => this.isViewed(name)), ...this.derived.keys()];
    const types = all.flatMap(({ facts = {} }) => Object.values(facts));
    this.facts = uniquely(
      'facts',
      types.map((type) => [type.name, type]),
    );
    this.disclosures = new Set(all.flatMap(({ disclosures = [] }) => disclosures));
    this.entryHooks = features.flatMap(({ entries }) => entries ?? []);
    this.beforeCommand = features.flatMap(({ beforeCommand }) => beforeCommand ?? []);
    this.afterCommand = features.flatMap(({ afterCommand }) => afterCommand ?? []);
    this.#reactions = features.flatMap(({ reactions = [] }) => reactions);
  }

  gameOf({ game }: { game: string }): Game {
    return (
      this.games.find(({ id }) => id === game) ??
      refuse('BAD_USER_INPUT', `This server has no game called "${game}".`)
    );
  }

  /** Undefined for the commands that every game has. */
  gameOwning(command: Command): Game | undefined {
    return this.games.find(({ commands }) => commands.includes(command));
  }

  part(name: string): AnyPart {
    return this.parts.get(name) ?? unlisted(`the part ${name}`);
  }

  isViewed(name: string): boolean {
    return this.part(name).view !== null;
  }

  factType(name: string): FactType {
    return this.facts.get(name) ?? unlisted(`the fact ${name}`);
  }

  reactionsTo(type: FactType, { reactions = [] }: Game): Reaction[] {
    return [...this.#reactions, ...reactions].filter(({ to }) => to === type);
  }

  /** A session before its first event. */
  emptyState(id: string, game: string): SessionState {
    const parts = Object.fromEntries([...this.parts].map(([name, { initial }]) => [name, initial]));
    return { id, game: this.gameOf({ game }).id, seq: 0, ...parts } as SessionState;
  }

  viewSchemas(): Record<string, z.ZodType> {
    const schemaOf = (name: string) =>
      (this.derived.get(name) ?? this.part(name).view ?? this.part(name)).schema;
    return Object.fromEntries(this.viewParts.map((name) => [name, schemaOf(name)]));
  }

  /** The shape of an event in a session of this game. */
  eventShape(game: Game) {
    const types = [...this.features, game].flatMap(({ facts = {} }) => Object.values(facts));
    const marks = Object.assign({}, ...this.features.map((each) => each.marks)) as object;
    return {
      ...eventFields,
      ...marks,
      facts: z.array(factSchema(types)) as z.ZodType<SessionEvent['facts']>,
    };
  }
}
