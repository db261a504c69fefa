import { refuse, type Refusal } from '../../basics/refusal.ts';
import type { RollDie } from '../../dice/die.ts';
import { commitmentTo, provableDie } from '../../dice/provable.ts';
import { withRealDice } from '../../dice/real.ts';
import type { Draft } from '../../engine/draft.ts';
import { EVERYONE, GMS, isGm } from '../../engine/viewer.ts';
import type { Viewpoint } from '../../engine/viewpoint.ts';
import { followUpRefused } from './facts.ts';
import type { Proof, Roll, RollOptions } from './schema.ts';

export const provenRollsOf = (table: Viewpoint, seatId: string): number =>
  table.find('provenRolls', seatId)?.count ?? 0;

function throwRealDice<Result>(
  draft: Draft,
  faces: readonly number[],
  roll: (die: RollDie) => Result,
): Result {
  if (!draft.state.settings.realDice && !isGm(draft.viewer))
    refuse('FORBIDDEN', 'This table does not take real dice. A GM can allow them in the settings.');
  return withRealDice(faces, roll);
}

function openCommitment(draft: Draft, fairness: NonNullable<RollOptions['fairness']>, asked: string) {
  const seatId = draft.viewer.seatId ?? refuse('FORBIDDEN', 'Only a seat can make a provable roll.');
  const index = provenRollsOf(draft, seatId);
  const secret = draft.surroundings.diceSecret(seatId, index);
  if (commitmentTo(secret) !== fairness.commitment)
    refuse(
      'CONFLICT',
      'This seat has rolled since that commitment was read. Read the new one and roll again.',
    );
  draft.put('provenRolls', { id: seatId, count: index + 1 });
  const nextCommitment = commitmentTo(draft.surroundings.diceSecret(seatId, index + 1));
  return { index, ...fairness, asked, secret, nextCommitment };
}

/** Runs `roll` with the dice that the caller chose: their own real ones, provable ones, or the server's. */
export function throwDice<Result>(
  draft: Draft,
  { faces, fairness }: RollOptions,
  asked: string,
  roll: (die: RollDie) => Result,
): { result: Result; proof: Proof | null } {
  if (faces && fairness)
    refuse('BAD_USER_INPUT', 'Real dice cannot be proved. Give faces or fairness, not both.');
  if (faces) return { result: throwRealDice(draft, faces, roll), proof: null };
  const proof = fairness && openCommitment(draft, fairness, asked);
  return {
    result: roll(proof ? provableDie(proof.secret, proof.nonce, asked) : draft.surroundings.die),
    proof,
  };
}

export function newRoll<Check>(
  { seq, viewer }: Draft,
  { visibility, label, faces }: RollOptions,
  thrown: Pick<Roll, 'expression' | 'dice' | 'total' | 'proof'> & { check: Check },
): Omit<Roll, 'check'> & { check: Check } {
  return {
    firstSeq: seq,
    revision: null,
    rollerId: viewer.seatId,
    rollerKey: viewer.key,
    rollerName: viewer.name,
    visibility,
    label: label || null,
    realDice: faces !== null,
    ...(visibility === 'SECRET' && { rolledInSecret: true }),
    ...thrown,
  };
}

/** Makes this command's entry a roll. */
export function logRoll(draft: Draft, roll: Roll): void {
  draft.marks.roll = roll.check?.inputs ? { ...roll, check: { ...roll.check, basis: null } } : roll;
  if (roll.visibility === 'SECRET') draft.marks.audience = roll.rollerKey;
  else draft.marks.audience = roll.check?.characterHidden ? GMS : EVERYONE;
}

const leaveToGm = (draft: Draft, { reason, message }: Refusal): void =>
  draft.record(followUpRefused, { reason, message });

/** Logs dice that have just fallen. Nothing that follows can refuse the command. */
export function logThrow(draft: Draft, roll: Roll): void {
  logRoll(draft, roll);
  draft.standFirm((refusal) => leaveToGm(draft, refusal));
}

/** Does one thing that follows from a roll. If it is refused, the other things still follow. */
export function followUp(draft: Draft, work: () => void): void {
  const refusal = draft.tryTo(work);
  if (refusal) leaveToGm(draft, refusal);
}
