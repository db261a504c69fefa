// What this feature asks of a game.
import type { Chance } from '../../dice/chance.ts';
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { Character } from '../characters/schema.ts';
import type { Catalogue } from '../conditions/catalogue.ts';
import type { Held } from '../conditions/evaluate.ts';
import type { Influence } from '../conditions/influence.ts';
import type { Outcome, Settled, Verdict } from '../rolls/check-schema.ts';
import type { CheckRoll, RecordedCheck } from '../rolls/schema.ts';
import type { Setup, Totals } from './plan.ts';
import type { Table } from './table.ts';

/** All that a check may depend on. */
export interface Situation<T extends GameTypes = GameTypes> {
  table: Table<T>;
  catalogue: Catalogue;
  roller: Character<T['sheet']> | null;
  target: Character<T['sheet']> | null;
  /** The applied, derived and scene conditions of each. Weather is the game's to add. */
  rollerConditions: Held[];
  targetConditions: Held[];
  /** Who chose the check, so that a number which a player picked can be labelled as theirs. */
  chooser: { name: string; isGm: boolean };
  difficultyHidden: boolean;
  /** Whether a GM or the table asks for it, so that it is not the roller's own action. */
  requested?: boolean;
  /** Whether only the roller will know of it, so that it can leave no mark on a sheet. */
  secret?: boolean;
  /** Modifiers typed in by hand. They are added after the game's own, so `plan` does not list them. */
  extras?: readonly Influence[];
}

export interface OutcomeChance {
  outcome: Outcome;
  chance: Chance;
}

declare module '../../engine/game.ts' {
  interface GameRules<T extends GameTypes> {
    /** Gathers the base and everything that bears on it. */
    plan(situation: Situation<T>, check: T['check']): Setup<T['basis']>;
    /** Sees only the sum of each kind of effect, so the order of adjustments cannot matter. */
    settle(basis: T['basis'], totals: Totals): Settled<T['terms']>;
    /** Every outcome, from the worst to the best. */
    odds(terms: T['terms']): OutcomeChance[];
    resolve(terms: T['terms'], faces: readonly number[]): Verdict & { kept: boolean[] };
  }
  interface Game<T extends GameTypes> {
    /**
     * What the situation's conditions would have done to a finished check. `then` has only those that counted.
     * It must not plan afresh: the Destiny, weapon or helper that the check used may be gone.
     */
    inHindsight(situation: Situation<T>, check: RecordedCheck<T>, then: Situation<T>): Influence[];
    /** Pays for a roll and applies what follows from it. */
    afterRoll?(draft: Draft<T>, roll: CheckRoll<T>): void;
    /** The same faces were judged again. */
    afterRejudging?(draft: Draft<T>, roll: CheckRoll<T>, earlier: CheckRoll<T>): void;
  }
}
