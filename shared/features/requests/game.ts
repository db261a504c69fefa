// What this feature asks of a game.
import type { GameTypes } from '../../engine/game.ts';
import type { CauseTypes } from './cause.ts';

declare module '../../engine/game.ts' {
  interface GameRules<T extends GameTypes> {
    /** The check for a request, with those of the roller's own choices that they are free to make. */
    answer?(asked: T['check'], own: T['check']): T['check'];
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Other features' members use it.
  interface Game<T extends GameTypes> {
    causes?: CauseTypes;
  }
}
