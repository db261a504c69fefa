import { useDraft } from '../../table/draft.svelte.ts';
import { useTable } from '../../table/table.svelte.ts';
import { readChat } from './chat.ts';

interface Outgoing {
  id: number;
  text: string;
  /** One that was refused, or cut off by a reload, is `STOPPED`. It waits for the person, and never goes by itself. */
  state: 'SENT' | 'LATE' | 'STOPPED';
}

const LATE_AFTER_MS = 400;

/** Messages that have left the field and that the server has yet to take. They go in order, once each. */
export class Outbox {
  readonly #table = useTable();
  readonly #kept = useDraft('outbox', (): Outgoing[] => []);
  #latest: Promise<unknown> = Promise.resolve();

  constructor() {
    for (const message of this.messages) message.state = 'STOPPED';
  }

  get messages(): Outgoing[] {
    return this.#kept.value;
  }

  /** Gives the message's id if it is refused. */
  async send(text: string): Promise<number | null> {
    const id = (this.messages.at(-1)?.id ?? 0) + 1;
    this.messages.push({ id, text, state: this.#table.connection.answering ? 'SENT' : 'LATE' });
    const timer = setTimeout(() => this.#mark(id, 'LATE'), LATE_AFTER_MS);
    const sending = this.#latest.then(() => this.#deliver(text));
    this.#latest = sending;
    const sent = await sending;
    clearTimeout(timer);
    if (sent) {
      this.take(id);
      return null;
    }
    this.#mark(id, 'STOPPED');
    return id;
  }

  /** Takes a message out, and gives its text. */
  take(id: number): string {
    const text = this.messages.find((message) => message.id === id)?.text ?? '';
    this.#kept.value = this.messages.filter((message) => message.id !== id);
    return text;
  }

  #mark(id: number, state: Outgoing['state']): void {
    for (const message of this.messages) if (message.id === id) message.state = state;
  }

  #deliver(text: string) {
    const read = readChat(text);
    if ('error' in read) return null;
    return 'roll' in read ? this.#table.roll('rollDice', read.roll) : this.#table.send('sendChat', read);
  }
}
