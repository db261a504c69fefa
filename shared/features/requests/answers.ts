// What a roll does for the request that it answers.
import { refuse } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import type { SessionEvent } from '../../engine/event.ts';
import type { CheckRoll } from '../rolls/schema.ts';
import { followUp } from '../rolls/throw.ts';
import type { Cause } from './cause.ts';
import { standingCause, typeOfCause } from './cause-types.ts';
import { recordWinners } from './competitions.ts';
import type { RollRequest } from './schema.ts';
import { awaitedBy } from './tally.ts';

declare module '../../engine/event.ts' {
  interface Marks {
    /** On a roll that answers a request with a cause, so that the cause outlives the request. */
    cause?: Cause;
  }
}

/** The cause of the request that a thread's roll answered. */
export const causeIn = (thread: readonly SessionEvent[]): Cause | undefined =>
  thread.find(({ cause }) => cause)?.cause;

const answerOf = ({ firstSeq, total, check }: CheckRoll, characterId: string) => ({
  characterId,
  seq: firstSeq,
  total,
  outcome: check.verdict.outcome,
});

/** The tally has results and rivals that the roller may not see. */
function tally(
  draft: Draft,
  id: string,
  edit: (answers: RollRequest['answers']) => RollRequest['answers'],
): void {
  draft.behindTheScreen(() => {
    const before = draft.find('requests', id);
    if (!before) return;
    const after = { ...before, answers: edit(before.answers) };
    // A GM's own request stays for its tally; one that the table made has done its job.
    if (after.cause && awaitedBy(after).length === 0) draft.remove('requests', id);
    else draft.put('requests', after);
    recordWinners(draft, before, after);
  });
}

export function recordAnswer(draft: Draft, request: RollRequest, roll: CheckRoll): void {
  const { characterId } = roll.check;
  if (characterId === null) return;
  tally(draft, request.id, (answers) => [...answers, answerOf(roll, characterId)]);
  const { cause } = request;
  if (!cause) return;
  draft.marks.cause = cause;
  followUp(draft, () => typeOfCause(draft, cause).answered?.(draft, { cause, characterId, roll, request }));
}

/** For a command that is about to judge its recalled roll again. */
export function refuseIfFinal(draft: Draft): void {
  const cause = causeIn(draft.surroundings.thread);
  const reason = cause && typeOfCause(draft, cause).final;
  if (reason) refuse('CONFLICT', reason);
}

/** What is left of the cause that the recalled roll answered. */
function recalledCause(draft: Draft): Cause | null {
  const recorded = causeIn(draft.surroundings.thread);
  return recorded ? standingCause(draft, recorded) : null;
}

/** Lets the request's cause refuse to have `roll` in place of the `earlier` answer. */
export function refuseRevision(draft: Draft, roll: CheckRoll, earlier: CheckRoll): void {
  const { characterId } = roll.check;
  const cause = recalledCause(draft);
  if (cause && characterId !== null && draft.find('characters', characterId))
    typeOfCause(draft, cause).refuseRevision?.(draft, { cause, characterId, roll, earlier });
}

/** `earlier` is the recalled roll, as it stood before it was judged again. */
export function reviseAnswer(draft: Draft, roll: CheckRoll, earlier: CheckRoll): void {
  const { characterId, requestId } = roll.check;
  if (characterId === null || requestId === null || !draft.find('characters', characterId)) return;
  tally(draft, requestId, (answers) =>
    answers.map((old) => (old.seq === roll.firstSeq ? answerOf(roll, characterId) : old)),
  );
  const cause = recalledCause(draft);
  if (cause) typeOfCause(draft, cause).revised?.(draft, { cause, characterId, roll, earlier });
}

export function closeRequest(draft: Draft, request: RollRequest): void {
  draft.remove('requests', request.id);
  recordWinners(draft, request, null);
  const { cause } = request;
  if (cause) typeOfCause(draft, cause).closed?.(draft, { cause, request });
}
