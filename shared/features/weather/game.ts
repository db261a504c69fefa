// What this feature asks of a game.
import type { EnvironmentCondition } from './vocabulary.ts';

declare module '../../engine/game.ts' {
  interface GameRules {
    /** The environment conditions that the GM is offered. */
    weather: readonly EnvironmentCondition[];
  }
}
