// What this feature asks of a game.
import type { Chance } from '../../dice/chance.ts';
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { Character } from '../characters/schema.ts';
import type { Definitions } from '../conditions/catalogue.ts';
import type { Held } from '../conditions/evaluate.ts';
import type { Influence } from '../conditions/influence.ts';
import type { Outcome, Settled, Verdict } from '../rolls/check-schema.ts';
import type { RecordedInputs } from '../rolls/inputs-schema.ts';
import type { CheckRoll } from '../rolls/schema.ts';
import type { Attempt } from './attempt.ts';
import type { Setup, Totals } from './plan.ts';
import type { Table } from './table.ts';

export type Chooser = RecordedInputs['chooser'];

/** The table as a check finds it, for a game to take its readings from. */
export interface Situation<T extends GameTypes = GameTypes> {
  table: Table<T>;
  roller: Character<T['sheet']> | null;
  target: Character<T['sheet']> | null;
  /** Anyone else, such as a helper, as the actor knows them. A sheet that they can't see is null. */
  bystander(id: string): Character<T['sheet'] | null> | undefined;
  /** The helpers that the request names, with all that is hidden of them. */
  askedHelpers: readonly Character<T['sheet']>[];
  chooser: Chooser;
  difficultyHidden: boolean;
  /** Whether a GM or the table asks for it, so that it is not the roller's own action. */
  requested: boolean;
  /** Whether only the roller will know of it, so that it can leave no mark on a sheet. */
  secret: boolean;
  extras: readonly Influence[];
}

/** All that a game's `plan` can read. A roll records every part of it. */
export interface Given<T extends GameTypes = GameTypes> {
  choice: T['check'];
  readings: T['readings'];
  chooser: Chooser;
  /** The applied, derived and scene conditions of each. Weather is the game's to add. */
  rollerConditions: readonly Held[];
  targetConditions: readonly Held[];
  definitions: Definitions;
  /** Typed modifiers and points spent. They are added after the game's own, so `plan` does not list them. */
  modifiers: readonly Influence[];
}

export interface OutcomeChance {
  outcome: Outcome;
  chance: Chance;
}

declare module '../../engine/game.ts' {
  interface GameRules<T extends GameTypes> {
    /** Reads from the table the few values that bear on this check, and refuses what the chooser may not choose. */
    gather(situation: Situation<T>, choice: T['check']): T['readings'];
    /** Whether a choice meets a number on its target's sheet that players are not meant to read, if it is hidden. */
    probesSheet?(choice: T['check']): boolean;
    /** The id of the weapon that a choice names. Null if it leaves that to the sheet. */
    weaponNamed(choice: T['check'], readings: T['readings']): string | null;
    /** The choice with that weapon under its present name, if the sheet still has it. */
    withWeapon(choice: T['check'], sheet: T['sheet'], weaponId: string): T['check'];
    /** The points that a choice spends on the roll beforehand. */
    pointsIn?(choice: T['check']): Influence[];
    /** Works out the base and everything that bears on it, for a preview, a roll and an amendment alike. */
    plan(given: Given<T>): Setup<T['basis']>;
    /** Sees only the sum of each kind of effect, so the order of adjustments cannot matter. */
    settle(basis: T['basis'], totals: Totals): Settled<T['terms']>;
    /** Every outcome, from the worst to the best. */
    odds(terms: T['terms']): OutcomeChance[];
    resolve(terms: T['terms'], faces: readonly number[]): Verdict & { kept: boolean[] };
  }
  interface Game<T extends GameTypes> {
    /** The last chance to refuse a roll, and so the place to take a price that may be refused. */
    beforeRoll?(draft: Draft<T>, attempt: Attempt<T>): void;
    /** Applies what follows from a roll, behind the screen. A refusal here drops that, and the roll stands. */
    afterRoll?(draft: Draft<T>, roll: CheckRoll<T>): void;
    /** The same faces were judged again. It runs behind the screen, and a refusal leaves the roll as it was. */
    afterRejudging?(draft: Draft<T>, roll: CheckRoll<T>, earlier: CheckRoll<T>): void;
  }
}
