import { switched } from '../../../shared/features/journey/weather.ts';
import type { Environment } from '../../../shared/features/weather/schema.ts';
import {
  ENVIRONMENT_CONDITIONS,
  type EnvironmentCondition,
} from '../../../shared/features/weather/vocabulary.ts';
import type { Table } from '../../table/table.svelte.ts';

type Edits = Partial<Omit<Environment, 'conditions'> & Record<'add' | 'remove', EnvironmentCondition[]>>;

const withEdits = (environment: Environment, { add, remove, ...edits }: Edits): Environment => ({
  ...environment,
  ...edits,
  conditions: switched(ENVIRONMENT_CONDITIONS, environment.conditions, { add, remove }),
});

/** The environment with a GM's unanswered changes in it, so that a quick second tap builds on the first. */
export class Weather {
  readonly #table: Table;
  #unanswered = $state.raw<Edits[]>([]);

  constructor(table: Table) {
    this.#table = table;
  }

  get now(): Environment {
    return this.#unanswered.reduce(withEdits, this.#table.view.environment);
  }

  async set(edits: Edits): Promise<void> {
    this.#unanswered = [...this.#unanswered, edits];
    await this.#table.send('editEnvironment', edits);
    this.#unanswered = this.#unanswered.filter((each) => each !== edits);
  }
}
