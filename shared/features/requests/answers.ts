// What a roll does for the request that it answers.
import type { Draft } from '../../engine/draft.ts';
import { endConditions } from '../afflictions/afflict.ts';
import { advanceAnswered } from '../journey/advance-answered.ts';
import type { CheckRoll } from '../rolls/schema.ts';
import { succeeded } from '../rolls/success.ts';
import { setInitiative } from '../turns/order.ts';
import { noteWinners } from './competitions.ts';
import type { RollRequest } from './schema.ts';
import { awaitedBy } from './tally.ts';
import { PURPOSES } from './vocabulary.ts';

const answerOf = ({ firstSeq, total, check }: CheckRoll, characterId: string) => ({
  characterId,
  seq: firstSeq,
  total,
  outcome: check.verdict.outcome,
});

function followUp(draft: Draft, { total, check }: CheckRoll, characterId: string): void {
  if (check.purpose === PURPOSES.initiative) setInitiative(draft, characterId, total ?? 0);
  if (check.purpose === PURPOSES.save && succeeded(check.verdict))
    endConditions(draft, ({ name }) => name === check.reference, [characterId]);
}

export function recordAnswer(draft: Draft, request: RollRequest, roll: CheckRoll): void {
  const { characterId } = roll.check;
  if (characterId === null) return;
  const answered = { ...request, answers: [...request.answers, answerOf(roll, characterId)] };
  // A GM's own request stays for its tally; one that the table made has done its job.
  if (request.purpose !== null && awaitedBy(answered).length === 0) draft.remove('requests', request.id);
  else draft.put('requests', answered);
  noteWinners(draft, request, answered);
  followUp(draft, roll, characterId);
  if (request.purpose === PURPOSES.advance) advanceAnswered(draft, answered, roll);
}

export function reviseAnswer(draft: Draft, roll: CheckRoll, earlier: CheckRoll): void {
  const { characterId, requestId } = roll.check;
  if (characterId === null || requestId === null || !draft.find('characters', characterId)) return;
  const request = draft.find('requests', requestId);
  const answers = request?.answers.map((old) =>
    old.seq === roll.firstSeq ? answerOf(roll, characterId) : old,
  );
  if (request && answers) {
    draft.put('requests', { ...request, answers });
    noteWinners(draft, request, { ...request, answers });
  }
  if (roll.check.purpose !== PURPOSES.save || !succeeded(earlier.check.verdict))
    followUp(draft, roll, characterId);
  else if (!succeeded(roll.check.verdict))
    draft.note(`${roll.check.reference} has already ended. A GM can apply it again.`);
}

export function closeRequest(draft: Draft, request: RollRequest): void {
  draft.remove('requests', request.id);
  noteWinners(draft, request, null);
  if (request.purpose === PURPOSES.advance) advanceAnswered(draft, request, null);
}
