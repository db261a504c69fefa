import { withValue } from '../basics/changes.ts';
import { findRecord } from '../basics/records.ts';
import { Refusal, refuse } from '../basics/refusal.ts';
import { wordsOf } from '../basics/text.ts';
import type { RollDie } from '../dice/die.ts';
import type { Marks, SessionEvent } from './event.ts';
import type { Fact, FactParams, FactType, Given } from './fact.ts';
import type { GameTypes } from './game.ts';
import type { Registry } from './registry.ts';
import type { Collection, Part, SessionState } from './state.ts';
import { isGm, type Viewer } from './viewer.ts';
import { Viewpoint } from './viewpoint.ts';
import { writeBack } from './write-back.ts';

/** What a command is given from outside the rules. */
export interface Surroundings {
  now: number;
  die: RollDie;
  /** Letters and digits for a new id. They must tell nothing, such as how many ids came before. */
  randomId(): string;
  /** The secret behind a seat's provable roll number `index`, as 64 hexadecimal digits. */
  diceSecret(seatId: string, index: number): string;
  /** The thread of the entry that the command recalls, oldest first. */
  thread: readonly SessionEvent[];
}

type OwnMarks = Partial<Pick<SessionEvent, 'audience' | 'threadSeq' | 'undoable' | 'gmUndoes' | 'undoes'>>;

export const refuseFull = (collection: string, limit: number): never =>
  refuse('LIMIT_EXCEEDED', `A session holds at most ${limit} ${wordsOf(collection)}. Remove one first.`);

/** What a player is told of a refusal from behind the screen, whose own words and code may give a secret away. */
class ScreenedRefusal extends Refusal {
  readonly original: Refusal;

  constructor(original: Refusal) {
    super('CONFLICT', 'That cannot be done just now. A GM who tries it is told why.');
    this.original = original;
  }
}

const unscreened = (refusal: Refusal): Refusal =>
  refusal instanceof ScreenedRefusal ? refusal.original : refusal;

/** One command's work in progress. It replaces values and never changes one, so a refusal leaves no trace. */
export class Draft<T extends GameTypes = GameTypes> extends Viewpoint<T> {
  readonly surroundings: Surroundings;
  /** The position that this command's entry will have. */
  readonly seq: number;
  readonly facts: Fact[] = [];
  /** Fields of the event besides its facts and changes. */
  readonly marks: OwnMarks & Marks = {};
  /** Set by `standFirm`, for `decide` to call in place of refusing. */
  fallBack: ((refusal: Refusal) => void) | undefined;

  constructor(registry: Registry, state: SessionState<T>, viewer: Viewer, surroundings: Surroundings) {
    super(registry, state, viewer);
    this.surroundings = surroundings;
    this.seq = state.seq + 1;
  }

  newId(noun: string): string {
    return `${noun}-${this.surroundings.randomId()}`;
  }

  set<Key extends Part>(part: Key, value: SessionState<T>[Key]): void {
    this.whole = { ...this.whole, [part]: writeBack(this.whole[part], this.state[part], value) };
  }

  /** Adds a record, or replaces the one with its id. */
  put<Key extends Collection>(collection: Key, record: SessionState<T>[Key][number]): void {
    const { limit = Infinity } = this.registry.part(collection);
    const old = findRecord<unknown>(this.whole[collection], record.id);
    if (!old && this.whole[collection].length >= limit) refuseFull(collection, limit);
    const merged = writeBack(old, this.find(collection, record.id), record);
    this.whole = withValue(this.whole, [collection, record.id], merged);
  }

  remove(collection: Collection, id: string): void {
    this.whole = withValue(this.whole, [collection, id], undefined);
  }

  /** States what happened, and lets the features and the game that react to it do so. */
  record<Params extends FactParams>(type: FactType<Params>, given: Given<Params>): void {
    if (this.registry.factType(type.name) !== type)
      throw new Error(`No feature or game lists the fact ${type.name}.`);
    this.facts.push(type.make(given));
    for (const reaction of this.registry.reactionsTo(type, this.game)) reaction.run(this as Draft, given);
  }

  /** Takes the facts that `work` records out of the entry, for one that quotes them or sums them up. */
  gather(work: () => void): Fact[] {
    const first = this.facts.length;
    work();
    return this.facts.splice(first);
  }

  /** Runs `work`. If that is refused, all that it did is taken back, and the refusal is returned in words for GMs. */
  tryTo(work: () => void): Refusal | null {
    const restore = this.#savepoint();
    try {
      work();
      return null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      restore();
      return unscreened(error);
    }
  }

  /**
   * From here on the command stands, as it must once dice have fallen: a refusal would let the roller try again.
   * A later refusal takes back only what came after this call, and is given to `explain` in words for GMs.
   */
  standFirm(explain: (refusal: Refusal) => void): void {
    const restore = this.#savepoint();
    this.fallBack = (refusal) => {
      restore();
      explain(unscreened(refusal));
    };
  }

  #savepoint(): () => void {
    const [whole, facts, marks] = [this.whole, [...this.facts], { ...this.marks }];
    return () => {
      this.whole = whole;
      this.facts.splice(0, Infinity, ...facts);
      for (const mark of Object.keys(this.marks)) Reflect.deleteProperty(this.marks, mark);
      Object.assign(this.marks, marks);
    };
  }

  /**
   * Keeps the table's books where the actor can't see them, such as a hidden NPC's. Nothing comes back from `work`,
   * and it must leave no trace of a secret in sight. Work that does is a disclosure. Only a GM is told why it was
   * refused, so a refusal that a player should read comes before it.
   */
  behindTheScreen(work: () => void): void {
    try {
      this.reachPast(work);
    } catch (error) {
      throw error instanceof Refusal && !isGm(this.viewer) ? new ScreenedRefusal(unscreened(error)) : error;
    }
  }
}
