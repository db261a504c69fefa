// Edits on their way to the server. They outlive the form that they were made in, and a reload.
import { isSame } from '../../shared/basics/changes.ts';
import { fieldRefusal, Refusal } from '../../shared/basics/refusal.ts';
import { editOf, netChanges } from '../../shared/engine/edits/pending.ts';
import type { Change } from '../../shared/engine/event.ts';
import type { CommandName } from '../../shared/session.ts';
import { mutationDocument, randomId } from '../net/api.ts';
import { fieldsOfCommand } from '../net/documents.ts';
import { showRefusal } from '../ui/refusals.ts';
import { keptEditKeys, keptEditsPrefix } from './kept-edits.ts';
import type { Sent, Table } from './table.svelte.ts';

const PAUSE_MS = 900;
const RETRY_MS = 5000;

/** A command that takes `editInput`, and the input that says what it edits. */
export interface EditTarget {
  command: CommandName;
  about?: Record<string, string>;
}

export type Seat = Pick<Table, 'view' | 'query'>;

/** What one use of a control changed, which is saved or refused as a whole. */
interface Step {
  id: string;
  changes: Change[];
}

/** One request. It keeps its id, so that it lands once however often it is sent. */
interface Batch {
  requestId: string;
  steps: Step[];
}

interface Waiting {
  batches: Batch[];
  gathering: Step[];
}

const batchOf = (steps: Step[]): Batch => ({ requestId: randomId(), steps });
const changesOf = (steps: Step[]): Change[] => steps.flatMap(({ changes }) => changes);
const pathsOf = (changes: Change[]) => changes.map(({ path }) => path);

/** The server blames a place in the request. Controls are named by item ids, as in "weapons.item-1.name". */
function atControl(error: unknown, changes: Change[]): unknown {
  if (!(error instanceof Refusal) || !error.blame) return error;
  const { field, problem } = error.blame;
  const blamed = changes.find(({ path }) => path.at(-1) === field.split('.').at(-1));
  const { message } = fieldRefusal(field.split('.').at(-1) ?? '', error.reason, problem);
  return new Refusal(error.reason, message, blamed && { field: blamed.path.join('.'), problem });
}

export class EditQueue {
  readonly #table: Seat;
  readonly #target: EditTarget;
  readonly #key: string;
  #listeners: { stepId: string; tell: (sent: Sent) => void }[] = [];
  #waiting: Waiting;
  /** Saved, in entries that the view may not have reached. */
  #saved = $state.raw<{ seq: number; changes: Change[] }[]>([]);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sending = Promise.resolve();
  /** Whether the pause after the latest step is over. */
  #due = false;

  constructor(table: Seat, key: string, target: EditTarget) {
    this.#table = table;
    this.#key = key;
    this.#target = target;
    this.#waiting = $state.raw(JSON.parse(sessionStorage.getItem(key) ?? '{"batches":[],"gathering":[]}'));
    void this.flush();
  }

  /** All that the view does not show yet, oldest first. */
  get changes(): Change[] {
    const { batches, gathering } = this.#waiting;
    return [
      ...this.#saved.flatMap(({ seq, changes }) => (seq > this.#table.view.seq ? changes : [])),
      ...changesOf([...batches.flatMap(({ steps }) => steps), ...gathering]),
    ];
  }

  /** Gives the entry that holds them, or null once their refusal has been shown. */
  add(changes: Change[]): Promise<Sent> {
    const { gathering } = this.#waiting;
    const last = gathering.at(-1);
    // A run on one control is one step, so that only where it ends can be refused.
    const earlier = last && isSame(pathsOf(last.changes), pathsOf(changes)) ? last : undefined;
    const step = {
      id: earlier?.id ?? randomId(),
      changes: netChanges([...(earlier?.changes ?? []), ...changes]),
    };
    this.#keep({ gathering: [...gathering.filter((each) => each !== earlier), step] });
    this.#flushAfter(PAUSE_MS);
    return new Promise((tell) => this.#listeners.push({ stepId: step.id, tell }));
  }

  /** Sends one batch at a time, so that all that is done while offline follows as one entry. */
  flush(): Promise<void> {
    this.#due = true;
    return (this.#sending = this.#sending.then(() => this.#sendAll()));
  }

  async #sendAll(): Promise<void> {
    let batch = this.#next();
    while (batch && (await this.#send(batch))) batch = this.#next();
  }

  #next(): Batch | undefined {
    const { batches, gathering } = this.#waiting;
    if (batches.length === 0 && gathering.length > 0 && this.#due)
      this.#keep({ batches: [batchOf(gathering)], gathering: [] });
    return this.#waiting.batches[0];
  }

  #flushAfter(delay: number): void {
    this.#due = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), delay);
  }

  /** Says whether the next batch can follow. */
  async #send({ requestId, steps }: Batch): Promise<boolean> {
    const changes = netChanges(changesOf(steps));
    try {
      const { seq } = this.#table.view;
      const sent = changes.length > 0 ? await this.#request(changes, requestId) : { seq };
      this.#saved = [...this.#saved.filter((each) => each.seq > seq), { seq: sent?.seq ?? 0, changes }];
      this.#settle(steps, sent);
    } catch (error) {
      const code = error instanceof Refusal ? error.code : null;
      if (code === 'UNAUTHENTICATED') return false;
      if (code === 'UNAVAILABLE' || code === 'RATE_LIMITED') {
        this.#flushAfter(RETRY_MS);
        return false;
      }
      // Sent one by one, only the steps that are at fault are refused.
      if (steps.length > 1)
        this.#keep({ batches: [...steps.map((step) => batchOf([step])), ...this.#waiting.batches.slice(1)] });
      else {
        showRefusal(atControl(error, changes), document.body);
        this.#settle(steps, null);
      }
    }
    return true;
  }

  async #request(changes: Change[], requestId: string): Promise<Sent> {
    const { command, about } = this.#target;
    const input = { ...about, ...editOf<object>(changes), requestId };
    const document = mutationDocument(command, fieldsOfCommand(command));
    return (await this.#table.query<Record<string, Sent>>(document, { input }))[command] ?? null;
  }

  #settle(steps: Step[], sent: Sent): void {
    this.#keep({ batches: this.#waiting.batches.slice(1) });
    const told = this.#listeners.filter(({ stepId }) => steps.some(({ id }) => id === stepId));
    this.#listeners = this.#listeners.filter((listener) => !told.includes(listener));
    for (const { tell } of told) tell(sent);
  }

  #keep(parts: Partial<Waiting>): void {
    const waiting = (this.#waiting = { ...this.#waiting, ...parts });
    if (waiting.batches.length + waiting.gathering.length === 0) sessionStorage.removeItem(this.#key);
    else sessionStorage.setItem(this.#key, JSON.stringify(waiting));
  }
}

const queues = new WeakMap<Seat, Record<string, EditQueue>>();

/** The one queue that this seat has for a target. */
export function editQueue(table: Seat, target: EditTarget): EditQueue {
  const key = keptEditsPrefix(table) + JSON.stringify(target);
  const known = queues.get(table) ?? {};
  queues.set(table, known);
  return (known[key] ??= new EditQueue(table, key, target));
}

/** Sends all that is waiting, from before a reload too, and ends when it has been answered. */
export async function sendKeptEdits(table: Seat): Promise<void> {
  for (const key of keptEditKeys(table))
    await editQueue(table, JSON.parse(key.slice(keptEditsPrefix(table).length))).flush();
}
