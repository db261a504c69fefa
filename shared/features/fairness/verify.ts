// Works one roll out again from its proof.
import type { Die } from '../../dice/die.ts';
import { makeDice, parseDice } from '../../dice/notation.ts';
import { commitmentTo, provableDie } from '../../dice/provable.ts';
import { rollExpression } from '../../dice/roll.ts';
import type { GameRules } from '../../engine/game.ts';
import type { RollEntry } from '../rolls/entry-schema.ts';
import type { Proof } from '../rolls/schema.ts';

/** What can be said of a roll whose proof does not fail. */
export const STANDINGS = {
  VERIFIED: "The faces follow from the server's commitment and the roller's randomness.",
  IMPORTED:
    'It came from an archive. Its proof adds up, but whoever imported the session could have written both the ' +
    'roll and the proof, so only they vouch for it.',
  UNPROVEN: "Rolled by the server alone, without the roller's randomness, so it cannot be checked.",
  REAL_DICE: 'The roller entered the faces of real dice, so it cannot be checked.',
  HIDDEN: 'Its faces are hidden from this viewer.',
  NO_DICE: 'It was decided without dice.',
} as const;

export type Finding = { standing: keyof typeof STANDINGS } | { standing: 'FAILED'; fault: string };

/** What verifying reads of a roll's entry. */
export interface ShownRoll extends Pick<RollEntry, 'expression' | 'faces' | 'dice' | 'total' | 'realDice'> {
  proof: Proof | null;
  check?: { diceCount: number | null; diceSides: number; terms: unknown } | null;
}

export type Rules = Pick<GameRules, 'resolve' | 'poolNotation'>;

const spell = (dice: readonly Die[]): string =>
  dice.map(({ sides, face, value }) => `${sides}:${face}:${value}`).join();

function faultOf(roll: ShownRoll, dice: Die[], proof: Proof, game: Rules): string | null {
  const { secret, commitment, nonce, asked } = proof;
  if (secret === null) return 'Its faces are shown, but its secret is not.';
  if (commitmentTo(secret) !== commitment) return 'Its secret is not the one that the server committed to.';

  const { check } = roll;
  const shown = check ? `${check.diceCount}d${check.diceSides}` : roll.expression;
  if (asked !== shown) return `Its proof is for ${asked}, but it shows ${shown}.`;
  if (check?.diceCount === 0) return dice.length === 0 ? null : 'It shows dice, but none were asked for.';
  const parsed = parseDice(asked, game);
  // A free choice of spellings would be a choice of faces.
  if (!parsed.ok || (!check && makeDice(parsed.value) !== asked))
    return `${asked} is not how Fairweather writes dice.`;

  const due = rollExpression(parsed.value, provableDie(secret, nonce, asked));
  const faces = due.dice.map(({ value }) => value);
  if (spell(due.dice) !== spell(dice) || faces.join() !== roll.faces?.join())
    return `Its proof gives the faces ${faces.join(', ')}, and it shows others.`;

  // A check's total takes its terms, which a hidden difficulty withholds.
  if (check?.terms === null) return null;
  const { total } = check ? game.resolve(check.terms, faces) : due;
  return total === roll.total ? null : `Its faces give a total of ${total}, not ${roll.total}.`;
}

export function verifyRoll(roll: ShownRoll, game: Rules): Finding {
  const { dice, proof } = roll;
  if (!dice) {
    // Only an NPC's hidden numbers leave a total without its dice, and they withhold the proof too.
    const bare = roll.faces !== null || (roll.total !== null && (proof !== null || !roll.check));
    return bare
      ? { standing: 'FAILED', fault: 'It shows a result without its dice.' }
      : { standing: 'HIDDEN' };
  }
  const fault = proof && faultOf(roll, dice, proof, game);
  if (fault) return { standing: 'FAILED', fault };
  if (dice.length === 0) return { standing: 'NO_DICE' };
  if (roll.realDice) return { standing: 'REAL_DICE' };
  return { standing: proof ? 'VERIFIED' : 'UNPROVEN' };
}

/** What a roll's standing is worth in a session that was last imported in entry `importSeq`. */
export const standingAfterImport = <Standing extends Finding['standing']>(
  standing: Standing,
  firstSeq: number,
  importSeq: number | null,
): Standing | 'IMPORTED' => (standing === 'VERIFIED' && firstSeq < (importSeq ?? 0) ? 'IMPORTED' : standing);
