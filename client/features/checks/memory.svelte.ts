import type { CheckChoices } from '../../../shared/features/checks/attempt.ts';
import { Stored } from '../../stored.svelte.ts';
import type { Table } from '../../table/table.svelte.ts';
import { outlasting, type Lifetime } from './lifetimes.ts';
import { NO_OPTIONS, OPTION_LIFETIMES, type Options } from './options.ts';

/** A roll that one tap makes again. */
export interface Recent {
  name: string;
  choices: Required<Omit<CheckChoices, 'answering' | 'asking'>>;
  previewed: string[] | null;
}

/** Who acts and on whom, which all of the composer's forms share. */
export interface Cast {
  /** Undefined until it is chosen: then it depends on the game, and on whether there is a party. */
  asking?: boolean;
  /** Undefined until it is chosen: then it is the viewer's first character. */
  characterId?: string | null;
  /** Null asks the whole party, whoever is in it by then. */
  askedIds: string[] | null;
  targetId: string | null;
}

interface Kept extends Cast {
  realDice: boolean;
  /** These two hold each `Form`'s own, under its keys. */
  checks: Record<string, unknown>;
  options: Record<string, Options>;
  recent: Recent[];
}

const NOTHING: Kept = {
  askedIds: null,
  targetId: null,
  realDice: false,
  checks: {},
  options: {},
  recent: [],
};

/** All that this tab's check forms remember. It outlasts a reload, and ends with the evening. */
export class Memory {
  readonly #table: Table;
  readonly #stored: Stored<Kept & { evening?: number }>;

  constructor(table: Table) {
    this.#table = table;
    this.#stored = new Stored(`check.${table.view.id}.${table.viewer.seatId}`, NOTHING, sessionStorage);
  }

  readonly #evening = $derived.by(() => this.#table.view.evening.number);

  get kept(): Kept {
    const { value } = this.#stored;
    return value.evening === this.#evening ? value : NOTHING;
  }

  keep(edits: Partial<Kept>): void {
    this.#stored.value = { ...this.kept, ...edits, evening: this.#evening };
  }
}

/** One form's choices: a person's own roll, a GM's request, or a character's answer to one. */
export class Form {
  readonly #table: Table;
  readonly #memory: Memory;
  readonly #keys: { options: string; check: string };

  constructor(table: Table, memory: Memory, keys: { options: string; check: string }) {
    this.#table = table;
    this.#memory = memory;
    this.#keys = keys;
  }

  /** Null until something is chosen. */
  get check(): unknown {
    return this.#memory.kept.checks[this.#keys.check] ?? null;
  }

  get options(): Options {
    return this.#memory.kept.options[this.#keys.options] ?? NO_OPTIONS;
  }

  readonly choose = (check: unknown): void =>
    this.#memory.keep({ checks: { ...this.#memory.kept.checks, [this.#keys.check]: check } });

  readonly edit = (edits: Partial<Options>): void =>
    this.#memory.keep({
      options: { ...this.#memory.kept.options, [this.#keys.options]: { ...this.options, ...edits } },
    });

  /** The form as it will be once a roll or a task has ended. */
  after(ended: Lifetime): Pick<Form, 'check' | 'options'> {
    const { lifetimes, defaultCheck } = this.#table.ui;
    return {
      check: this.check && outlasting<unknown>(ended, this.check, lifetimes, defaultCheck),
      options: outlasting(ended, this.options, OPTION_LIFETIMES, NO_OPTIONS),
    };
  }

  end(ended: Lifetime): void {
    const { check, options } = this.after(ended);
    this.choose(check);
    this.edit(options);
  }

  clear(): void {
    this.choose(null);
    this.edit(NO_OPTIONS);
  }
}
