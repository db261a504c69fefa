// Logs who wins a competition, to those who may see the rolls.
import { isSame } from '../../basics/changes.ts';
import type { Draft } from '../../engine/draft.ts';
import { characterOf } from '../characters/lookup.ts';
import { competitionDecided, competitionDecidedInSecret } from './facts.ts';
import { openSight } from './open-sight.ts';
import type { RollRequest } from './schema.ts';
import { subjectOf } from './subject.ts';
import { awaitedBy, leadersOf } from './tally.ts';

/** The competition as players know it, where hidden characters have no part. */
function inSight(draft: Draft, request: RollRequest): RollRequest {
  const sight = openSight(draft);
  const known = (id: string) => sight.knows('characters', id);
  return {
    ...request,
    characterIds: request.characterIds.filter(known),
    answers: request.answers.filter(({ characterId }) => known(characterId)),
  };
}

/** Null while it is undecided, and empty if nobody succeeded. */
function winnersOf(request: RollRequest, closed: boolean): string[] | null {
  const decided = request.answers.length > 0 && (closed || awaitedBy(request).length === 0);
  return decided ? [...new Set(leadersOf(request))] : null;
}

function recordResult(draft: Draft, request: RollRequest, winnerIds: string[], open: boolean): void {
  draft.record(open ? competitionDecided : competitionDecidedInSecret, {
    request: subjectOf(draft, request),
    label: request.label,
    winners: winnerIds.map((id) => characterOf(draft, id)),
  });
}

/** Logs a result that is new since `before`. `after` is null when a GM closes the request. */
export function recordWinners(draft: Draft, before: RollRequest, after: RollRequest | null): void {
  if (!before.competition) return;
  const recordIfNew = (was: RollRequest, is: RollRequest, open: boolean) => {
    const winners = winnersOf(is, after === null);
    if (winners && !isSame(winners, winnersOf(was, false))) recordResult(draft, is, winners, open);
  };
  const now = after ?? before;
  const seen = inSight(draft, now);
  const open = now.visibility === 'PUBLIC';
  if (open) recordIfNew(inSight(draft, before), seen, true);
  if (!open || seen.characterIds.length < now.characterIds.length) recordIfNew(before, now, false);
}
