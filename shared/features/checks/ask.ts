import { COLLECTION_LIMITS } from '../../basics/limits.ts';
import { refuse, refuseField } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import { GM_VIEWER } from '../../engine/viewer.ts';
import type { RollRequest } from '../requests/schema.ts';
import { awaitedBy } from '../requests/tally.ts';
import { planAttempt } from './attempt.ts';

export type Ask<Check> = Pick<RollRequest<Check>, 'characterIds' | 'check'> &
  Partial<Omit<RollRequest<Check>, 'id' | 'title' | 'answers'>>;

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
