/** One step of chance: where each state can lead, and how likely each is. */
export type Step<State> = (state: State) => [State, number][];

/** Keeps a state that is possible from rounding to impossible, however long the chain. */
const LEAST = 1e-200;

/**
 * The chance of every state that a series of steps can lead to, worked out rather than sampled.
 * Each named step is asked about each state once, so a long series costs only its multiplications.
 */
export class Chain<State> {
  readonly #states: State[] = [];
  readonly #indexes = new Map<string, number>();
  readonly #moves = new Map<string, { to: number; chance: number }[][]>();
  readonly #identify: (state: State) => string;
  #chances = [1];

  constructor(start: State, identify: (state: State) => string) {
    this.#identify = identify;
    this.#indexOf(start);
  }

  #indexOf(state: State): number {
    const identity = this.#identify(state);
    const index = this.#indexes.get(identity) ?? this.#states.push(state) - 1;
    this.#indexes.set(identity, index);
    return index;
  }

  /** Steps that share a name must do the same. */
  take(name: string, step: Step<State>): void {
    const known = this.#moves.get(name) ?? [];
    this.#moves.set(name, known);
    const next = new Array<number>(this.#states.length).fill(0);
    this.#states.forEach((state, from) => {
      const before = this.#chances[from];
      if (!before) return;
      known[from] ??= step(state)
        .filter(([, chance]) => chance > 0)
        .map(([after, chance]) => ({ to: this.#indexOf(after), chance }));
      for (const { to, chance } of known[from]) next[to] = (next[to] ?? 0) + Math.max(before * chance, LEAST);
    });
    this.#chances = next;
  }

  /** 0 or 1 only when that is certain. */
  chanceThat(holds: (state: State) => boolean): number {
    let [yes, no] = [0, 0];
    this.#states.forEach((state, index) => {
      if (holds(state)) yes += this.#chances[index] ?? 0;
      else no += this.#chances[index] ?? 0;
    });
    return no === 0 ? 1 : Math.min(yes / (yes + no), 1 - Number.EPSILON);
  }
}
