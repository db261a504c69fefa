// What this feature asks of a game.
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';

export interface TurnKind<Check = unknown> {
  code: string;
  name: string;
  /** The check that sets the order. Without one, players go in turn and the GM goes last for all NPCs. */
  initiative: Check | null;
}

declare module '../../engine/game.ts' {
  interface GameRules<T extends GameTypes> {
    turnKinds: readonly TurnKind<T['check']>[];
  }
  interface Game<T extends GameTypes> {
    /** The check that a condition's save calls for. */
    save(target: number, condition: string): T['check'];
    /** Deals a condition's damage over time. */
    harm(draft: Draft<T>, characterId: string, amount: number, source: string): void;
    /** Refuses a player's End turn while this character owes a check. A GM can pass the turn on, and it stays owed. */
    refuseEndingTurn?(draft: Draft<T>, characterId: string): void;
  }
}
