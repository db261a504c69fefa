// What this feature asks of a game.
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';

declare module '../../engine/game.ts' {
  interface Game<T extends GameTypes> {
    /** Whether this character may now roll to shake a condition off. If not, a waiting save closes. */
    allowsSave?(draft: Draft<T>, characterId: string, condition: string): boolean;
  }
}
