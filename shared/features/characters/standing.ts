// Who can still take part.
import type { GameRules } from '../../engine/game.ts';
import type { Character } from './schema.ts';

/** A view's sheet is null when its numbers are hidden, and then nothing is known against the character. */
type Known = Pick<Character, 'sheet'> & Partial<Pick<Character, 'conditions'>>;

export const isDeadIn = (game: Pick<GameRules, 'isDead'>, { sheet, conditions = [] }: Known): boolean =>
  sheet !== null && game.isDead?.(sheet, conditions) === true;

export const sitsOut = (game: GameRules, character: Known, kind: string): boolean =>
  isDeadIn(game, character) ||
  (character.sheet !== null && game.sitsOut?.(character.sheet, kind, character.conditions ?? []) === true);

/** Whether turns take a character in unless the GM says otherwise. */
export const joinsTurns = (
  game: GameRules,
  character: Known & Pick<Character, 'status' | 'hidden'>,
  kind: string,
): boolean => character.status === 'ACTIVE' && !character.hidden && !sitsOut(game, character, kind);
