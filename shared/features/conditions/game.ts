// What this feature asks of a game.
import type { ConditionDefinition } from './schema.ts';

export interface EffectKind {
  /** Its name in the editors for conditions and extra modifiers, such as "Difficulty steps". */
  name: string;
  describe(amount: number): string;
  /** Whether it changes the dice or their total, which a roller sees even when the difficulty is hidden. */
  onDice: boolean;
}

declare module '../../engine/game.ts' {
  interface GameRules {
    effects: Readonly<Record<string, EffectKind>>;
    /** The tags that a condition can match a roll on. */
    tags: readonly string[];
    conditions: readonly ConditionDefinition[];
    /** The only targets that a save can have, where the game has a fixed ladder. */
    saveTargets?: readonly number[];
    /** Conditions without a save whose check still takes the `difficulty` that they are put on with. */
    checkedConditions?: readonly string[];
    /** Conditions that kill or fell whoever gets them, so that putting one on asks first. */
    fatalConditions?: readonly string[];
  }
}
