import { on } from 'svelte/events';
import { isSame } from '../../shared/session/changes.ts';
import type { Sent, Table } from '../table/table.svelte.ts';

const PAUSE_MS = 900;

interface Batch<Value> {
  edits: Partial<Value>;
  /** The entry that holds it: Infinity until the server answers, and 0 if it refused. */
  seq: number;
}

/** Shows edits at once, and saves a run of them as one entry: after a pause, or as the component closes. */
export class Gathered<Value extends object> {
  readonly #table: Pick<Table, 'view'>;
  readonly #stored: () => Value;
  readonly #send: (edits: Partial<Value>) => Promise<Sent>;
  #unsent = $state.raw<Partial<Value>>({});
  #sent = $state.raw<Batch<Value>[]>([]);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    table: Pick<Table, 'view'>,
    stored: () => Value,
    send: (edits: Partial<Value>) => Promise<Sent>,
  ) {
    this.#table = table;
    this.#stored = stored;
    this.#send = send;
    $effect(() => on(document, 'visibilitychange', () => this.#saveInTurn()));
    // A teardown reads state as it was before the latest change, so this waits for the end of it.
    $effect(() => () => queueMicrotask(() => this.#save()));
  }

  get value(): Value {
    return { ...this.#saved, ...this.#unsent };
  }

  get #saved(): Value {
    return this.#sent
      .filter(({ seq }) => seq > this.#table.view.seq)
      .reduce((value, { edits }) => ({ ...value, ...edits }), this.#stored());
  }

  edit = (edits: Partial<Value>): void => {
    const saved = this.#saved;
    const changed = Object.entries({ ...this.#unsent, ...edits }).filter(
      ([key, value]) => !isSame(value, saved[key as keyof Value]),
    );
    this.#unsent = Object.fromEntries(changed) as Partial<Value>;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#saveInTurn(), PAUSE_MS);
  };

  /** One at a time, so that all that is done while offline follows as one entry. */
  #saveInTurn(): void {
    if (this.#sent.some(({ seq }) => seq === Infinity))
      this.#timer = setTimeout(() => this.#saveInTurn(), PAUSE_MS);
    else void this.#save();
  }

  async #save(): Promise<void> {
    const batch = { edits: this.#unsent, seq: Infinity };
    if (Object.keys(batch.edits).length === 0) return;
    this.#unsent = {};
    this.#sent = [...this.#sent, batch];
    const seq = (await this.#send(batch.edits))?.seq ?? 0;
    this.#sent = this.#sent.map((each) => (each === batch ? { ...batch, seq } : each));
  }
}
