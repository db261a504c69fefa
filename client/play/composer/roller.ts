import type { CheckChoices } from '../../../shared/checks/attempt.ts';
import { readFaces } from '../../../shared/dice/real.ts';
import { answer } from '../../../shared/refusal.ts';
import type { Table } from '../../table/table.svelte.ts';
import { toast } from '../../ui/messages.svelte.ts';

export interface CheckInput extends CheckChoices {
  label?: string;
  previewed?: string[] | null;
}

/** Sends one check at a time, so that a double tap rolls once. */
export class Roller {
  readonly #table: Table;
  #busy = false;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Whether it was rolled; if not, the reason has been shown. Without `typedFaces` the server rolls. */
  async roll(input: CheckInput, typedFaces: string | null = null): Promise<boolean> {
    if (this.#busy) return false;
    const faces = typedFaces === null ? null : answer(() => readFaces(typedFaces));
    if (faces && 'refusal' in faces) {
      toast(faces.refusal, 'bad');
      return false;
    }
    this.#busy = true;
    const sent = await this.#table.roll(this.#table.ui.operations.roll, { ...input, faces } as never);
    this.#busy = false;
    return sent !== null;
  }
}
