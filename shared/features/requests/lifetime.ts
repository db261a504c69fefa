import type { Draft } from '../../engine/draft.ts';
import { SPECTATOR_VIEWER } from '../../engine/viewer.ts';
import { knows } from '../characters/known.ts';
import type { RollRequest } from './schema.ts';
import { awaitedBy } from './tally.ts';

/** Whether a request goes or stays must not tell how private rolls went, or that someone hidden was asked too. */
function isOpen(draft: Draft, request: RollRequest): boolean {
  if (request.visibility === 'PRIVATE' && request.successesNeeded !== null) return true;
  const inSight = knows(draft.state, SPECTATOR_VIEWER);
  const awaited = awaitedBy(request);
  const onShow = request.purpose === null && request.characterIds.some(inSight);
  return onShow ? awaited.some(inSight) : awaited.length > 0;
}

export function closeAnsweredRequests(draft: Draft): void {
  draft.set(
    'requests',
    draft.state.requests.filter((request) => isOpen(draft, request)),
  );
}

/** Takes a character out of the requests that match, and closes those that are left with nobody. */
export function excuse(draft: Draft, characterId: string, from: (request: RollRequest) => boolean): void {
  for (const request of draft.state.requests) {
    if (!request.characterIds.includes(characterId) || !from(request)) continue;
    const characterIds = request.characterIds.filter((id) => id !== characterId);
    const answers = request.answers.filter((answer) => answer.characterId !== characterId);
    if (characterIds.length === 0) draft.remove('requests', request.id);
    else draft.put('requests', { ...request, characterIds, answers });
  }
}
