// When a request closes without anyone closing it.
import { findRecord } from '../../basics/records.ts';
import type { Draft } from '../../engine/draft.ts';
import type { SessionState } from '../../engine/state.ts';
import { isDeadIn } from '../characters/standing.ts';
import { standingCause, typeOfCause } from './cause-types.ts';
import { openSight } from './open-sight.ts';
import type { RollRequest } from './schema.ts';
import { awaitedBy, awaits } from './tally.ts';

/** Whether a request goes or stays must not tell how private rolls went, or that someone hidden was asked too. */
function isOpen(draft: Draft, request: RollRequest): boolean {
  if (request.visibility === 'PRIVATE' && request.successesNeeded !== null) return true;
  const sight = openSight(draft);
  const inSight = (id: string) => sight.knows('characters', id);
  const awaited = awaitedBy(request);
  const onShow = !request.cause && request.characterIds.some(inSight);
  return onShow ? awaited.some(inSight) : awaited.length > 0;
}

export function closeAnsweredRequests(draft: Draft): void {
  draft.set(
    'requests',
    draft.state.requests.filter((request) => isOpen(draft, request)),
  );
}

/** Takes characters out of a request. One that is left with no use closes. */
function release(draft: Draft, request: RollRequest, isReleased: (characterId: string) => boolean): void {
  const characterIds = request.characterIds.filter((id) => !isReleased(id));
  const answers = request.answers.filter(({ characterId }) => characterIds.includes(characterId));
  const left = { ...request, characterIds, answers };
  if ((request.cause ? awaitedBy(left) : characterIds).length === 0) draft.remove('requests', request.id);
  else if (characterIds.length < request.characterIds.length) draft.put('requests', left);
}

/** Takes a character out of the requests that match, as when a new one takes their place. */
export function excuse(draft: Draft, characterId: string, from: (request: RollRequest) => boolean): void {
  draft.behindTheScreen(() => {
    for (const request of draft.state.requests)
      if (request.characterIds.includes(characterId) && from(request))
        release(draft, request, (id) => id === characterId);
  });
}

/** Whether someone has left play since `before`, or has died with a roll to make. A GM may still ask either anew. */
function hasDroppedOut(draft: Draft, before: SessionState, request: RollRequest, id: string): boolean {
  const [was, is] = [findRecord(before.characters, id), draft.find('characters', id)];
  if (!is) return true;
  // An undo must restore the earlier requests exactly, even where it makes someone dead again.
  if (!was || was === is || draft.marks.undoes !== undefined) return false;
  if (is.status !== was.status && is.status !== 'ACTIVE') return true;
  return awaits(request, id) && isDeadIn(draft.game, is) && !isDeadIn(draft.game, was);
}

/** Runs after every command, so that no request outlives its cause, whatever ended that. */
export function closeEndedRequests(draft: Draft, before: SessionState): void {
  for (const request of draft.state.requests) {
    const droppedOut = (id: string) => hasDroppedOut(draft, before, request, id);
    if (!request.cause) {
      release(draft, request, droppedOut);
      continue;
    }
    const type = typeOfCause(draft, request.cause);
    const cause = standingCause(draft, request.cause);
    const kept = cause && cause !== request.cause ? { ...request, cause } : request;
    if (kept !== request) draft.put('requests', kept);
    const hasEnded = (characterId: string) => !cause || type.lasts?.(draft, { cause, characterId }) === false;
    if (!type.holdsPlay) release(draft, kept, (id) => droppedOut(id) || hasEnded(id));
    else if (kept.characterIds.some(hasEnded)) release(draft, kept, hasEnded);
  }
}
