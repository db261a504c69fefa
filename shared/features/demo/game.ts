// What this feature asks of a game.
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { DemoJourney } from '../journey/demo.ts';

declare module '../../engine/game.ts' {
  interface Game<T extends GameTypes> {
    /** Adds the demo table's invented characters and returns the party's ids. */
    demo(draft: Draft<T>): string[];
    /** The journey that the demo's party is on, if any. */
    demoJourney?: DemoJourney;
  }
}
