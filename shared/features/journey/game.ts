// What this feature asks of a game.
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { Hazards } from './hazards.ts';

declare module '../../engine/game.ts' {
  interface GameRules {
    /** By each hazard's code, the words that follow "passes 3 tests", such as "against the cold". */
    hazardNames?: ReadonlyMap<string, string>;
  }
  interface Game<T extends GameTypes> {
    hazards?: Hazards<T>;
    /** The clock has moved on from this minute. */
    timePassed?(draft: Draft<T>, from: number): void;
  }
}
