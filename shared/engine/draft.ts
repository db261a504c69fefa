import type { RollDie } from '../dice/die.ts';
import type { Game, GameTypes } from './game.ts';
import { COLLECTION_LIMITS } from '../basics/limits.ts';
import { refuse } from '../basics/refusal.ts';
import { wordsOf } from '../basics/text.ts';
import { controlledCharacter, isConcealed, visibleCharacter } from '../features/characters/access.ts';
import { withValue } from '../basics/changes.ts';
import type { Line, SessionEvent } from './event.ts';
import { findRecord } from '../basics/records.ts';
import type { Character } from '../features/characters/schema.ts';
import type { Collection, Part, SessionState } from './state.ts';
import { asOrdinaryLine } from './turning-points.ts';
import { GM_VIEWER, type Viewer } from './viewer.ts';

/** What a command is given from outside the rules. */
export interface Surroundings {
  now: number;
  die: RollDie;
  /** The secret behind a seat's provable roll number `index`, as 64 hexadecimal digits. */
  diceSecret(seatId: string, index: number): string;
  /** The thread of the entry that the command recalls, oldest first. */
  thread: readonly SessionEvent[];
}

type Marks = Partial<
  Pick<
    SessionEvent,
    'audience' | 'threadSeq' | 'undoable' | 'gmUndoes' | 'undoes' | 'roll' | 'chat' | 'environment'
  >
>;

export const refuseFull = (collection: string, limit: number): never =>
  refuse('LIMIT_EXCEEDED', `A session holds at most ${limit} ${wordsOf(collection)}. Remove one first.`);

/** One command's work in progress. It replaces values and never changes one, so a refusal leaves no trace. */
export class Draft<T extends GameTypes = GameTypes> {
  state: SessionState<T>;
  /** Who is acting. */
  viewer: Viewer;
  readonly game: Game<T>;
  readonly surroundings: Surroundings;
  /** The position that this command's entry will have. */
  readonly seq: number;
  readonly lines: Line[] = [];
  /** Fields of the event besides its lines and changes. */
  readonly marks: Marks = {};
  #idsGiven = 0;

  constructor(game: Game<T>, state: SessionState<T>, viewer: Viewer, surroundings: Surroundings) {
    this.game = game;
    this.state = state;
    this.viewer = viewer;
    this.surroundings = surroundings;
    this.seq = state.seq + 1;
  }

  newId(noun: string): string {
    return `${noun}-${this.seq}-${++this.#idsGiven}`;
  }

  set<Key extends Part>(part: Key, value: SessionState<T>[Key]): void {
    this.state = { ...this.state, [part]: value };
  }

  find<Key extends Collection>(collection: Key, id: string): SessionState<T>[Key][number] | undefined {
    return findRecord<SessionState<T>[Key][number]>(this.state[collection], id);
  }

  get<Key extends Collection>(collection: Key, id: string): SessionState<T>[Key][number] {
    return (
      this.find(collection, id) ?? refuse('NOT_FOUND', `None of the ${wordsOf(collection)} has that id.`)
    );
  }

  /** Adds a record, or replaces the one with its id. */
  put<Key extends Collection>(collection: Key, record: SessionState<T>[Key][number]): void {
    const limit = COLLECTION_LIMITS[collection] ?? Infinity;
    if (this.state[collection].length >= limit && !this.find(collection, record.id))
      refuseFull(collection, limit);
    this.state = withValue(this.state, [collection, record.id], record);
  }

  remove(collection: Collection, id: string): void {
    this.state = withValue(this.state, [collection, id], undefined);
  }

  /** Any character, for the table's own bookkeeping. For an id that a caller sent, use one of the next two. */
  character(id: string): Character<T['sheet']> {
    return visibleCharacter(this.state, GM_VIEWER, id);
  }

  visibleCharacter(id: string): Character<T['sheet']> {
    return visibleCharacter(this.state, this.viewer, id);
  }

  controlledCharacter(id: string): Character<T['sheet']> {
    return controlledCharacter(this.state, this.viewer, id);
  }

  editCharacter(id: string, edits: Partial<Character<T['sheet']>>): Character<T['sheet']> {
    const edited = { ...this.character(id), ...edits };
    this.put('characters', edited);
    return edited;
  }

  editSheet(id: string, edits: Partial<T['sheet']>): Character<T['sheet']> {
    return this.editCharacter(id, { sheet: { ...(this.character(id).sheet as object), ...edits } });
  }

  /** A line for the log. Only GMs get it if it is about a hidden character. */
  note(text: string, ...about: Character[]): void {
    this.#write(asOrdinaryLine(text), about, about.some(isConcealed));
  }

  /** A line from `turning-points.ts`, which the recap tells. */
  noteTurningPoint(text: string, ...about: Character[]): void {
    this.#write(text, about, about.some(isConcealed));
  }

  /** A line that gives away a sheet's numbers. Only GMs get it if those are hidden. */
  noteNumbers(text: string, ...about: Character[]): void {
    const secret = about.some((character) => character.numbersHidden || isConcealed(character));
    this.#write(asOrdinaryLine(text), about, secret);
  }

  noteForGms(text: string, ...about: Character[]): void {
    this.#write(text, about, true);
  }

  #write(text: string, about: Character[], gmOnly: boolean): void {
    this.lines.push({ text, gmOnly, characterIds: about.map(({ id }) => id) });
  }
}
