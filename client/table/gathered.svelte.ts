import { on } from 'svelte/events';
import { changesBetween, withChanges } from '../../shared/engine/edits/pending.ts';
import { randomId } from '../net/api.ts';
import { editQueue, type EditQueue, type EditTarget } from './edit-queue.svelte.ts';
import { useTable, type Sent } from './table.svelte.ts';

/** For an item that is added to a list. The browser chooses it, so that the item can be edited before it is saved. */
export const newItemId = (): string => `item-${randomId().slice(0, 12)}`;

/**
 * A value that several people may be editing. It shows this person's edits at once, over the table's value as that
 * changes, and saves a run of them as one entry: after a pause, or as the component closes.
 */
export class Gathered<Value extends object> {
  readonly value: Value;
  readonly #queue: EditQueue;

  constructor(stored: () => Value, target: EditTarget) {
    const queue = (this.#queue = editQueue(useTable(), target));
    this.value = $derived(withChanges(stored(), queue.changes));
    $effect(() => on(document, 'visibilitychange', () => queue.flush()));
    // A teardown reads state as it was before the latest change, so this waits for the end of it.
    $effect(() => () => queueMicrotask(() => queue.flush()));
  }

  /** Takes whole fields and lists. Only what differs from `value` is sent. */
  edit = (edits: Partial<Value>): void => void this.#queue.add(changesBetween(this.value, edits));

  /** `edit` with no pause. Gives null once a refusal has been shown, at the control named by the value's path. */
  save = (edits: Partial<Value>): Promise<Sent> => {
    const sent = this.#queue.add(changesBetween(this.value, edits));
    void this.#queue.flush();
    return sent;
  };
}
