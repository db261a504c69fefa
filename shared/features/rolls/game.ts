// What this feature asks of a game.
import type { GameTypes } from '../../engine/game.ts';

declare module '../../engine/game.ts' {
  interface GameRules<T extends GameTypes> {
    /** Whether plain dice take `4D+2B-1D+3`. */
    poolNotation: boolean;
    /** Whether such a pool has no more bonus dice than test dice. */
    capsBonusDice?(rules: T['rules']): boolean;
    /** What a check has its roller do, with nothing of how hard it is. Everyone sees this much of a request. */
    activityOf?(check: T['check']): T['check'];
    /** The ids of the characters who assist in a check. */
    helpersIn?(check: T['check']): readonly string[];
  }
}
