// What a game is to the rest of Fairweather. `GameRules` is light enough for the browser; `Game` adds the
// schemas and the bookkeeping that only the server needs.
import type { z } from 'zod';
import type { ForeignFormat } from '../features/transfer/character-file.ts';
import type { Influence, Setup, Totals } from '../features/checks/plan.ts';
import type { Outcome, Verdict } from '../features/rolls/check-schema.ts';
import type { Catalogue } from '../features/conditions/catalogue.ts';
import type { Held } from '../features/conditions/evaluate.ts';
import type { ConditionDefinition } from '../features/conditions/schema.ts';
import type { Chance } from '../dice/chance.ts';
import type { GameSlot } from '../basics/fields.ts';
import type { DemoJourney } from '../features/journey/demo.ts';
import type { Hazards } from '../features/journey/hazards.ts';
import type { Command } from './command.ts';
import type { Draft } from './draft.ts';
import type { Character } from '../features/characters/schema.ts';
import type { CheckRoll, RecordedCheck } from '../features/rolls/schema.ts';
import type { Table } from './state.ts';
import type { EnvironmentCondition } from './vocabulary.ts';

export interface GameTypes {
  sheet: unknown;
  /** What a roller chooses: the trick or ability, the range, the weapon. */
  check: unknown;
  /** A check's numbers before adjustments. Recorded with the roll, and never shown. */
  basis: unknown;
  /** A check's numbers after adjustments. Shown whenever the difficulty is, so it holds no other secret. */
  terms: unknown;
  /** The house rules. */
  rules: unknown;
}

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

export interface EffectKind {
  /** Its name in the editors for conditions and extra modifiers, such as "Difficulty steps". */
  name: string;
  describe(amount: number): string;
  /** Whether it changes the dice or their total, which a roller sees even when the difficulty is hidden. */
  onDice: boolean;
}

export interface Settled<Terms = unknown> {
  /** What is rolled, such as "2d10+5". */
  pool: string;
  /** What it is rolled against, such as "Hard (20)". */
  difficulty: string;
  /** A count of 0 means that it is decided without a roll. */
  dice: { count: number; sides: number };
  terms: Terms;
}

export interface OutcomeChance {
  outcome: Outcome;
  chance: Chance;
}

export interface TurnKind<Check = unknown> {
  code: string;
  name: string;
  /** The check that sets the order. Without one, players go in turn and the GM goes last for all NPCs. */
  initiative: Check | null;
}

export interface GameRules<T extends GameTypes = GameTypes> {
  id: string;
  name: string;
  effects: Readonly<Record<string, EffectKind>>;
  /** The tags that a condition can match a roll on. */
  tags: readonly string[];
  conditions: readonly ConditionDefinition[];
  /** The environment conditions that the GM is offered. */
  weather: readonly EnvironmentCondition[];
  /** Codes, from the warmest to the coldest. */
  attitudes: readonly string[];
  neutralAttitude: string;
  turnKinds: readonly TurnKind<T['check']>[];
  /** The only targets that a save can have, where the game has a fixed ladder. */
  saveTargets?: readonly number[];
  /** Conditions without a save whose check still takes the `difficulty` that they are put on with. */
  checkedConditions?: readonly string[];
  /** Conditions that kill or fell whoever gets them, so that putting one on asks first. */
  fatalConditions?: readonly string[];
  /** Whether plain dice take `4D+2B-1D+3`. */
  poolNotation: boolean;
  /** Whether such a pool has no more bonus dice than test dice. */
  capsBonusDice?(rules: T['rules']): boolean;

  /** Conditions that follow from the sheet, such as Wounded. Shown even when the sheet is hidden. */
  derivedConditions(character: Character<T['sheet']>, rules: T['rules']): Held[];
  /** The dead get no turns, and the table asks them for no rolls. */
  isDead?(sheet: T['sheet'], applied: readonly Held[]): boolean;
  /** Whether this kind of turns passes its owner over, as it does the defeated. The dead always sit out. */
  sitsOut?(sheet: T['sheet'], kind: string, applied: readonly Held[]): boolean;
  /** Gathers the base and everything that bears on it. */
  plan(situation: Situation<T>, check: T['check']): Setup<T['basis']>;
  /** Sees only the sum of each kind of effect, so the order of adjustments cannot matter. */
  settle(basis: T['basis'], totals: Totals): Settled<T['terms']>;
  /** Every outcome, from the worst to the best. */
  odds(terms: T['terms']): OutcomeChance[];
  resolve(terms: T['terms'], faces: readonly number[]): Verdict & { kept: boolean[] };
  /** The check for a request, with those of the roller's own choices that they are free to make. */
  answer?(asked: T['check'], own: T['check']): T['check'];
  /** What a check has its roller do, with nothing of how hard it is. Everyone sees this much of a request. */
  activityOf?(check: T['check']): T['check'];
}

export interface Game<T extends GameTypes = GameTypes> extends GameRules<T> {
  /** Parsing `{}` gives a new sheet and the default house rules. */
  schemas: Record<GameSlot | 'basis', z.ZodObject>;
  commands: readonly Command[];
  /** Other programs' character files that the game reads. */
  foreignFormats?: readonly ForeignFormat[];
  hazards?: Hazards<T>;

  /** A new character's sheet, where an NPC's differs or it starts with values worked out. */
  newSheet(npc: boolean): T['sheet'];
  /** Makes a sheet from a file fit to play here, or refuses it. `remark` tells the importer what was changed. */
  adoptSheet?(sheet: T['sheet'], npc: boolean, remark: (text: string) => void): T['sheet'];
  /** The check that a condition's save calls for. */
  save(target: number, condition: string): T['check'];
  /**
   * What the situation's conditions would have done to a finished check. `then` has only those that counted.
   * It must not plan afresh: the Destiny, weapon or helper that the check used may be gone.
   */
  inHindsight(situation: Situation<T>, check: RecordedCheck<T>, then: Situation<T>): Influence[];
  /** Deals a condition's damage over time. */
  harm(draft: Draft<T>, characterId: string, amount: number, source: string): void;
  /** Adds the demo table's invented characters and returns the party's ids. */
  demo(draft: Draft<T>): string[];
  /** The journey that the demo's party is on, if any. */
  demoJourney?: DemoJourney;

  /** Pays for a roll and applies what follows from it. */
  afterRoll?(draft: Draft<T>, roll: CheckRoll<T>): void;
  /** The same faces were judged again. */
  afterRejudging?(draft: Draft<T>, roll: CheckRoll<T>, earlier: CheckRoll<T>): void;
  conditionApplied?(draft: Draft<T>, characterId: string, name: string): void;
  /** Conditions may have just ended or been undone, on characters or on the scene. */
  conditionsEnded?(draft: Draft<T>): void;
  /** Drops what other sheets hold of a character who has been deleted. */
  characterDeleted?(draft: Draft<T>, characterId: string): void;
  turnStarted?(draft: Draft<T>, characterId: string): void;
  /** Refuses a player's End turn while this character owes a check. A GM can pass the turn on, and it stays owed. */
  refuseEndingTurn?(draft: Draft<T>, characterId: string): void;
  turnEnded?(draft: Draft<T>, characterId: string): void;
  turnsEnded?(draft: Draft<T>, kind: string, characterIds: string[]): void;
  /** The clock has moved on from this minute. */
  timePassed?(draft: Draft<T>, from: number): void;
  sceneEnded?(draft: Draft<T>): void;
  eveningEnded?(draft: Draft<T>): void;
}
