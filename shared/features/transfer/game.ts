// What this feature asks of a game.
import type { ForeignFormat } from './character-file.ts';

declare module '../../engine/game.ts' {
  interface Game {
    /** Other programs' character files that the game reads. */
    foreignFormats?: readonly ForeignFormat[];
  }
}

export {};
