// What this feature asks of a game.
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';

declare module '../../engine/game.ts' {
  interface Game<T extends GameTypes> {
    sceneEnded?(draft: Draft<T>): void;
    eveningEnded?(draft: Draft<T>): void;
  }
}
