// A test from bare numbers, with no session. It goes through the same `settle` as a roll at the table.
import { withRealDice } from '../../dice/real.ts';
import type { Settled, Verdict } from '../../features/rolls/check-schema.ts';
import { resolve } from './outcomes.ts';
import { settle } from './settle.ts';
import type { Pool, Terms } from './types.ts';

export interface TestNumbers extends Partial<Pool> {
  testDice: number;
  difficulty: number;
  underPressure?: boolean;
}

export const chronicleTest = (numbers: TestNumbers): Settled<Terms> =>
  settle(
    {
      rank: numbers.testDice,
      difficulty: numbers.difficulty,
      opposed: false,
      damage: null,
      capBonusDice: true,
      offerAutomatic: true,
      takeAutomatic: false,
      underPressure: numbers.underPressure ?? true,
    },
    { BONUS_DICE: numbers.bonusDice, PENALTY_DICE: numbers.penaltyDice, MODIFIER: numbers.modifier },
  );

/** Judges faces that someone rolled. A test that keeps no dice needs none, but its dice may be given. */
export function judgeFaces(
  { terms, dice }: Settled<Terms>,
  faces: readonly number[],
): Verdict & { kept: boolean[] } {
  const length = dice.count === 0 && faces.length > 0 ? terms.testDice + terms.bonusDice : dice.count;
  return resolve(
    terms,
    withRealDice(faces, (die) => Array.from({ length }, () => die(dice.sides))),
  );
}
