import type { GameRules } from '../../engine/game.ts';
import type { ConditionDefinition } from './schema.ts';

/** Whether it calls for a check whose target can be given as it is put on. */
export const takesDifficulty = (game: GameRules, { name, save }: ConditionDefinition): boolean =>
  save !== null || game.checkedConditions?.includes(name) === true;

/** The target that a save is really rolled against, in a game with a fixed ladder. A tie goes to the easier one. */
export const nearestSaveTarget = (
  { saveTargets = [] }: Pick<GameRules, 'saveTargets'>,
  target: number,
): number =>
  saveTargets.toSorted((a, b) => Math.abs(a - target) - Math.abs(b - target) || a - b)[0] ?? target;
