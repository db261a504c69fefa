import { createContext } from 'svelte';
import type { EntryView } from '../../shared/engine/entry.ts';
import type { GameTypes } from '../../shared/engine/game.ts';
import { applyPatch } from '../../shared/engine/patch.ts';
import type { SessionView } from '../../shared/engine/state.ts';
import { isGm, SPECTATOR_VIEWER, viewerAt } from '../../shared/engine/viewer.ts';
import type { MomentField } from '../../shared/features/clock/moment.ts';
import type { CommandInput, CommandName } from '../../shared/session.ts';
import { fairDice } from '../features/fairness/fair-dice.ts';
import { mutationDocument, randomId, type Variables } from '../net/api.ts';
import { Connection } from '../net/connection.svelte.ts';
import { fieldsOfCommand } from '../net/documents.ts';
import { readLog } from '../net/log.ts';
import { messages, toast } from '../ui/messages.svelte.ts';
import { sendingForm, showRefusal } from '../ui/refusals.ts';
import { noteLayout, whileBusy } from '../ui/taps.ts';
import type { Area } from './areas.ts';
import type { GameUi } from './game-ui.ts';

/** The entry that a command wrote, or null once its refusal has been shown. */
export type Sent = { seq: number; addedIds?: string[] } | null;

/** A bot may leave out the moment that a command acts on, but this client must name it. */
type Input<Name extends CommandName> = Name extends unknown
  ? CommandInput<Name> & Record<Extract<keyof CommandInput<Name>, MomentField>, unknown>
  : never;

const FIRST_ENTRIES = 30;
const RECENT_ENTRIES = 100;

/** One seat's live view of a session, and the way to act on it. */
export class Table<T extends GameTypes = GameTypes> {
  readonly connection: Connection;
  /** This seat's secret. */
  readonly token: string;
  /** The latest entries, oldest first. */
  entries = $state.raw<EntryView[]>([]);
  /** Whether the log goes back further than `entries`; undefined until they have loaded. */
  hasEarlier = $state<boolean>();
  onlineSeatIds = $state.raw<string[]>([]);
  /** The part of the table that a narrow screen shows. */
  area = $state<Area>('roll');

  #view = $state.raw<SessionView<T>>();
  #ui = $state.raw<GameUi<T>>();
  #lastReset?: SessionView<T>;
  #listeners: ((entry: EntryView) => void)[] = [];
  #offlineToast = 0;

  readonly ready = $derived(this.#view !== undefined && this.#ui !== undefined);
  readonly #seat = $derived(this.view.seats.find(({ id }) => id === this.view.viewerId));
  readonly viewer = $derived(this.#seat ? viewerAt(this.#seat) : SPECTATOR_VIEWER);
  readonly isGm = $derived(isGm(this.viewer));
  readonly canPlay = $derived(this.viewer.role !== 'SPECTATOR' && !this.viewer.readOnly);

  constructor(token: string) {
    this.token = token;
    this.connection = new Connection(token, {
      seq: () => this.#view?.seq,
      view: (view) => this.#reset(view as SessionView<T>),
      entries: (entries) => this.#follow(entries),
      presence: (seatIds) => (this.onlineSeatIds = seatIds),
    });
  }

  get view(): SessionView<T> {
    if (!this.#view) throw new Error('The table is not ready.');
    return this.#view;
  }

  get ui(): GameUi<T> {
    if (!this.#ui) throw new Error('The table is not ready.');
    return this.#ui;
  }

  set ui(ui: GameUi<T>) {
    this.#ui = ui;
  }

  send = <Name extends CommandName>(name: Name, input: Input<Name>): Promise<Sent> =>
    this.mutate<Sent>(name, input, fieldsOfCommand(name));

  /** `send`, for commands that roll dice: it adds this browser's randomness, and checks the faces. */
  roll = <Name extends CommandName>(name: Name, input: Input<Name>): Promise<Sent> =>
    this.#attempt(() =>
      fairDice(this as unknown as Table).roll(input, (given) =>
        this.#write<NonNullable<Sent>>(name, given, 'seq'),
      ),
    );

  /** Any mutation, with the fields wanted of its result. A refusal is shown, and gives null. */
  mutate<Result>(name: string, input: object, selection: string): Promise<Result | null> {
    return this.#attempt(() => this.#write<Result>(name, input, selection));
  }

  /** Throws a `Refusal` for the caller to show. */
  query = <Data>(document: string, variables?: Variables): Promise<Data> =>
    this.connection.call<Data>(document, variables);

  /** Calls back for each entry as it arrives, and gives the function that stops it. */
  onEntry(listener: (entry: EntryView) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  async #write<Result>(name: string, input: object, selection: string): Promise<Result | null> {
    const variables = { input: { ...input, requestId: randomId() } };
    return (
      (await this.query<Record<string, Result>>(mutationDocument(name, selection), variables))[name] ?? null
    );
  }

  async #attempt<Result>(work: () => Promise<Result>): Promise<Result | null> {
    const form = sendingForm();
    if (!this.connection.answering)
      this.#offlineToast = toast(
        "You're offline. This will be sent once, as soon as the connection is back.",
        'mixed',
      );
    try {
      return await whileBusy(work);
    } catch (error) {
      showRefusal(error, form);
      return null;
    } finally {
      if (this.connection.status === 'live') messages.dismiss(this.#offlineToast);
    }
  }

  async #reset(view: SessionView<T>): Promise<void> {
    noteLayout();
    this.#view = this.#lastReset = view;
    this.entries = [];
    this.hasEarlier = undefined;
    const page = await readLog(this.connection, { before: view.seq + 1 }, FIRST_ENTRIES).catch(() => null);
    if (this.#lastReset !== view) return;
    const firstLive = this.entries[0]?.seq ?? Infinity;
    this.entries = [...(page?.entries ?? []).filter(({ seq }) => seq < firstLive), ...this.entries];
    this.hasEarlier ||= page?.next !== null;
  }

  #follow(arrived: EntryView[]): void {
    const fresh = arrived.filter(({ seq }) => seq > this.view.seq);
    noteLayout();
    this.#view = fresh.reduce(applyPatch, this.view);
    const entries = [...this.entries, ...fresh];
    if (entries.length > RECENT_ENTRIES) this.hasEarlier = true;
    this.entries = entries.slice(-RECENT_ENTRIES);
    for (const entry of fresh) for (const listener of this.#listeners) listener(entry);
  }
}

const [getTable, provideTable] = createContext<Table>();

export { provideTable };

/** A game's own components name its types: `useTable<GhostburnTypes>()`. */
export const useTable = <T extends GameTypes = GameTypes>(): Table<T> => getTable() as unknown as Table<T>;
