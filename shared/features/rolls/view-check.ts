import type { GameRules, GameTypes } from '../../engine/game.ts';
import type { Adjustment, CheckView, Plan } from './check-schema.ts';

export interface CheckAccess {
  difficulty: boolean;
  /** The roller's own numbers, which an NPC may hide. */
  numbers: boolean;
  hiddenCharacters: boolean;
}

const isShown = ({ concealed, secret }: Adjustment, sees: CheckAccess): boolean => {
  if (concealed) return sees.hiddenCharacters;
  return secret ? sees.difficulty : sees.numbers;
};

export function viewCheck<T extends GameTypes>(
  game: GameRules<T>,
  check: Plan<T>,
  { choice, difficultyHidden }: { choice: T['check']; difficultyHidden: boolean },
  sees: CheckAccess,
): CheckView<T['terms']> {
  return {
    title: check.title,
    activity: game.activityOf?.(choice) ?? null,
    tags: check.tags,
    base: sees.difficulty ? check.base : null,
    adjustments: check.adjustments.filter((each) => isShown(each, sees)),
    pool: sees.numbers ? check.pool : null,
    diceCount: sees.numbers ? check.dice.count : null,
    diceSides: check.dice.sides,
    diceKept: sees.numbers ? check.dice.kept : null,
    diceModifier: sees.numbers ? check.dice.modifier : null,
    difficulty: sees.difficulty ? check.difficulty : null,
    terms: sees.difficulty && sees.numbers ? check.terms : null,
    difficultyHidden,
  };
}
