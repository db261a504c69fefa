import { notationAt } from '../../../shared/features/rolls/notation.ts';
import { Stored } from '../../stored.svelte.ts';
import type { Table } from '../../table/table.svelte.ts';
import { DiceWatch, type Alarm, type Pin, type RollInput, type Send } from './dice-watch.ts';

const KEPT_ALARMS = 50;
const KEPT_ROLLS = 500;

/** What this browser remembers of one seat's dice. */
class FairDice {
  readonly #watch: DiceWatch;
  readonly alarms: Stored<(Alarm & { read?: true })[]>;
  /** The latest rolls that were made with this browser's randomness. */
  readonly witnessed: Stored<number[]>;

  constructor(table: Table) {
    // A seat that was handed over has a new key and starts afresh, since it can't see its old rolls.
    const name = `dice.${table.view.id}.${table.viewer.key}`;
    this.alarms = new Stored(`${name}.alarms`, []);
    this.witnessed = new Stored(`${name}.rolls`, []);
    this.#watch = new DiceWatch({
      connection: table.connection,
      seatId: table.viewer.seatId ?? '',
      rules: table.ui.rules,
      notation: () => notationAt(table.ui.rules, table.view),
      pin: new Stored<Pin | null>(`${name}.pin`, null),
      entryAt: (seq) => table.entries.findLast((entry) => entry.seq === seq),
      raise: (alarm) => this.#raise(alarm),
      witnessed: (seq) => {
        if (!this.witnessed.value.includes(seq))
          this.witnessed.value = [...this.witnessed.value.slice(1 - KEPT_ROLLS), seq];
      },
    });
    table.onEntry((entry) => this.#watch.see(entry));
    // If this fails, the first roll pins the commitment.
    if (table.canPlay) this.#watch.open().catch(() => undefined);
  }

  readonly roll = <Result extends { seq: number } | null>(input: object, send: Send<Result>) =>
    this.#watch.roll(input as RollInput, send);

  #raise(alarm: Alarm): void {
    if (alarm.seq !== undefined && this.alarms.value.some(({ seq }) => seq === alarm.seq)) return;
    this.alarms.value = [...this.alarms.value.slice(1 - KEPT_ALARMS), alarm];
  }
}

const made = new WeakMap<Table, FairDice>();

/** The dice of a table that is ready. The first call starts the watch. */
export function fairDice(table: Table): FairDice {
  let dice = made.get(table);
  if (!dice) made.set(table, (dice = new FairDice(table)));
  return dice;
}
