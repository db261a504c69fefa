import { refuse, refuseField } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import { GM_VIEWER } from '../../engine/viewer.ts';
import { openRequest, type Opening } from '../requests/open.ts';
import type { RollRequest } from '../requests/schema.ts';
import { planAttempt } from './attempt.ts';

export type Ask<Check> = Omit<Opening<Check>, 'title'>;

/** Opens a request. Whoever is asked gets a prompt. */
export function ask<T extends GameTypes>(draft: Draft<T>, asked: Ask<T['check']>): RollRequest<T['check']> {
  if (asked.visibility === 'SECRET')
    refuseField(
      'visibility',
      'INVALID',
      'a GM could not see a secret answer, so ask for a private or blind one',
    );
  const characterIds = [...new Set(asked.characterIds)];
  let title: string | undefined;
  // Planning it for each now means that a bad check is the asker's error, not the player's.
  draft.behindTheScreen(() => {
    [title] = characterIds.map(
      (characterId) => planAttempt(draft.game, draft.state, GM_VIEWER, { ...asked, characterId }).plan.title,
    );
  });
  if (title === undefined) refuse('BAD_USER_INPUT', 'There is nobody to ask. Add a character first.');
  return openRequest(draft, { ...asked, characterIds, title });
}
