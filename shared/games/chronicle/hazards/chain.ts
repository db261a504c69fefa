import type { Effort } from '../../../features/journey/effort.ts';

/** One step of chance: where a state can lead, and how likely each is. Null leaves the state as it is. */
export type Step<State> = (state: State) => [State, number][] | null;

type Moves = { to: number; chance: number }[] | null;

/** Keeps a state that is possible from rounding to impossible, however long the chain. */
const LEAST = 1e-200;

/** Working out where a state leads takes about as long as following that this many times. */
const FIRST_VISIT_COST = 100;

/**
 * The chance of every state that a series of steps can lead to, worked out rather than sampled.
 * Each named step is asked about each state once, so a long series costs only its multiplications.
 */
export class Chain<State> {
  readonly #states: State[] = [];
  readonly #indexes = new Map<number, number>();
  readonly #moves = new Map<string, (Moves | undefined)[]>();
  readonly #identify: (state: State) => number;
  readonly #effort: Effort;
  #chances = [1];

  constructor(start: State, identify: (state: State) => number, effort: Effort) {
    this.#effort = effort;
    this.#identify = identify;
    this.#indexOf(start);
  }

  #indexOf(state: State): number {
    const identity = this.#identify(state);
    const known = this.#indexes.get(identity);
    if (known !== undefined) return known;
    this.#indexes.set(identity, this.#states.length);
    return this.#states.push(state) - 1;
  }

  /** Steps that share a name must do the same. */
  take(name: string, step: Step<State>): void {
    this.#effort(this.#states.length);
    const known = this.#moves.get(name) ?? [];
    this.#moves.set(name, known);
    while (known.length < this.#states.length) known.push(undefined);
    const next = new Array<number>(this.#states.length).fill(0);
    this.#states.forEach((state, from) => {
      const before = this.#chances[from];
      if (!before) return;
      let moves = known[from];
      if (moves === undefined) moves = known[from] = this.#movesOf(step(state));
      if (moves === null) next[from] = (next[from] ?? 0) + before;
      else for (const { to, chance } of moves) next[to] = (next[to] ?? 0) + Math.max(before * chance, LEAST);
    });
    this.#chances = next;
  }

  #movesOf(outcomes: [State, number][] | null): Moves {
    this.#effort(outcomes ? FIRST_VISIT_COST : 1);
    if (!outcomes) return null;
    const moves: NonNullable<Moves> = [];
    for (const [state, chance] of outcomes) {
      if (chance === 0) continue;
      const to = this.#indexOf(state);
      const same = moves.find((move) => move.to === to);
      if (same) same.chance += chance;
      else moves.push({ to, chance });
    }
    return moves;
  }

  /** Whether there is any chance of a state of which this holds. */
  allows(holds: (state: State) => boolean): boolean {
    return this.#states.some((state, index) => this.#chances[index] && holds(state));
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
