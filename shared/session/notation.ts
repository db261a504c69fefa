import type { NotationOptions } from '../dice/notation.ts';
import type { GameRules } from '../game.ts';
import type { Table } from './state.ts';

/** How typed dice are read at this table. */
export const notationAt = (game: GameRules, { houseRules }: Pick<Table, 'houseRules'>): NotationOptions => ({
  poolNotation: game.poolNotation,
  capBonusDice: game.capsBonusDice?.(houseRules),
});
