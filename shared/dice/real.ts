import { Refusal } from '../basics/refusal.ts';
import { capitalised, plural } from '../basics/text.ts';
import type { RollDie } from './die.ts';
import { plainText } from './scanner.ts';

function refuseFaces(problem: string): never {
  throw new Refusal('INVALID', `${capitalised(problem)}.`, { field: 'faces', problem });
}

/**
 * Runs `roll` on the faces of real dice, which must be just those that it asks for.
 * They are what the dice show, so a Fate die's is -1, 0 or 1.
 */
export function withRealDice<Result>(faces: readonly number[], roll: (die: RollDie) => Result): Result {
  let used = 0;
  const result = roll((sides, fate) => {
    const name = fate ? 'a Fate die' : `a d${sides}`;
    const shown = faces[used++] ?? refuseFaces(`another face is needed: roll ${name}`);
    // Ten-sided and percentile dice print their highest face as zeros.
    const zeros = shown === 0 && (sides === 10 || sides === 100);
    const face = fate ? shown + 2 : zeros ? sides : shown;
    if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
    return refuseFaces(
      `face ${used} is ${shown}, but ${name} shows ${fate ? '-1, 0 or 1' : `1 to ${sides}`}`,
    );
  });
  if (used < faces.length) refuseFaces(`this roll takes ${plural(used, 'face')}, not ${faces.length}`);
  return result;
}

/** Reads faces as people type them, such as `4, 6 1`. A Fate die's may be a bare `+` or `-`. */
export function readFaces(text: string): number[] {
  const words = plainText(text).match(/[^ ,;]+/g) ?? [];
  return words.map((word) =>
    /^([-+]|[-+]?\d{1,7})$/.test(word)
      ? Number(/\d/.test(word) ? word : `${word}1`)
      : refuseFaces('type the faces as whole numbers, with spaces between them'),
  );
}
