import type { GameTypes } from '../../engine/game.ts';
import type { CheckView, Plan } from './check-schema.ts';

export interface CheckAccess {
  difficulty: boolean;
  /** The roller's own numbers, which an NPC may hide. */
  numbers: boolean;
}

export function viewCheck<T extends GameTypes>(
  check: Plan<T> & { difficultyHidden: boolean },
  sees: CheckAccess,
): CheckView<T['terms']> {
  return {
    title: check.title,
    tags: check.tags,
    base: sees.difficulty ? check.base : null,
    adjustments: check.adjustments.filter(({ secret }) => (secret ? sees.difficulty : sees.numbers)),
    pool: sees.numbers ? check.pool : null,
    diceCount: sees.numbers ? check.dice.count : null,
    diceSides: check.dice.sides,
    difficulty: sees.difficulty ? check.difficulty : null,
    terms: sees.difficulty && sees.numbers ? check.terms : null,
    difficultyHidden: check.difficultyHidden,
  };
}
