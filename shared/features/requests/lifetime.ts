import { planAttempt } from '../checks/attempt.ts';
import type { GameTypes } from '../../engine/game.ts';
import { COLLECTION_LIMITS } from '../../basics/limits.ts';
import { refuse, refuseField } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import { awaitedBy } from './tally.ts';
import type { RollRequest } from './schema.ts';
import { knows } from '../characters/known.ts';
import { GM_VIEWER, SPECTATOR_VIEWER } from '../../engine/viewer.ts';

export type Ask<Check> = Pick<RollRequest<Check>, 'characterIds' | 'check'> &
  Partial<Omit<RollRequest<Check>, 'id' | 'title' | 'answers'>>;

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

/** Opens a request. Whoever is asked gets a prompt. */
export function ask<T extends GameTypes>(draft: Draft<T>, asked: Ask<T['check']>): RollRequest<T['check']> {
  if (asked.visibility === 'SECRET')
    refuseField(
      'visibility',
      'INVALID',
      'a GM could not see a secret answer, so ask for a private or blind one',
    );
  const characterIds = [...new Set(asked.characterIds)];
  // Planning it for each now means that a bad check is the asker's error, not the player's.
  const [title] = characterIds.map(
    (characterId) => planAttempt(draft.game, draft.state, GM_VIEWER, { ...asked, characterId }).plan.title,
  );
  const request = {
    label: null,
    visibility: 'PUBLIC' as const,
    successesNeeded: null,
    competition: false,
    targetId: null,
    extras: [],
    waive: [],
    hideDifficulty: false,
    purpose: null,
    reference: null,
    ...asked,
    id: draft.newId('request'),
    title: title ?? refuse('BAD_USER_INPUT', 'There is nobody to ask. Add a character first.'),
    characterIds,
    answers: [],
  };
  const { requests } = draft.state;
  if (requests.length === COLLECTION_LIMITS.requests)
    draft.set(
      'requests',
      requests.filter((each) => awaitedBy(each).length > 0),
    );
  draft.put('requests', request);
  return request;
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
