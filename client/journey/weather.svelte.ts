import type { Environment } from '../../shared/session/schema/environment.ts';
import type { Table } from '../table/table.svelte.ts';

/** The environment with a GM's unanswered changes in it, so that a quick second tap builds on the first. */
export class Weather {
  readonly #table: Table;
  #wanted = $state.raw<Partial<Environment>>({});

  constructor(table: Table) {
    this.#table = table;
  }

  get now(): Environment {
    return { ...this.#table.view.environment, ...this.#wanted };
  }

  async set(edits: Partial<Environment>): Promise<void> {
    const wanted = { ...this.#wanted, ...edits };
    this.#wanted = wanted;
    // The server keeps whatever else is left out.
    await this.#table.send('setEnvironment', { conditions: this.now.conditions, ...edits });
    if (this.#wanted === wanted) this.#wanted = {};
  }
}
