import { answer, type Answer } from '../../../shared/basics/refusal.ts';
import type { DiceExpression } from '../../../shared/dice/expression.ts';
import { readFaces, withRealDice } from '../../../shared/dice/real.ts';
import { rollExpression } from '../../../shared/dice/roll.ts';

/** What the typed faces come to, judged as the server will judge them. */
export const realRoll = (
  expression: DiceExpression,
  typed: string,
): Answer<{ faces: number[]; total: number }> =>
  answer(() => {
    const faces = readFaces(typed);
    return { faces, total: withRealDice(faces, (die) => rollExpression(expression, die)).total };
  });
