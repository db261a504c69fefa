import type { NotationOptions } from '../../dice/notation.ts';
import type { GameRules } from '../../engine/game.ts';
import type { Parts } from '../../engine/state.ts';

/** How typed dice are read at this table. */
export const notationAt = (game: GameRules, { houseRules }: Pick<Parts, 'houseRules'>): NotationOptions => ({
  poolNotation: game.poolNotation,
  capBonusDice: game.capsBonusDice?.(houseRules),
});
