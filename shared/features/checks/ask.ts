import { refuse, refuseField } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import { GM_VIEWER } from '../../engine/viewer.ts';
import { openRequest, type Opening } from '../requests/open.ts';
import type { RollRequest } from '../requests/schema.ts';
import { planAttempt, type Attempt } from './attempt.ts';
import { asStored } from './waivers.ts';

export type Ask<Check> = Omit<Opening<Check>, 'title' | 'weapons'>;

/** The weapon that a check names, as each of those who are asked has it. */
const weaponsIn = <T extends GameTypes>({ game }: Draft<T>, attempts: readonly Attempt<T>[]) =>
  attempts.flatMap(({ roller, inputs }) => {
    const weaponId = game.weaponNamed(inputs.choice, inputs.recorded.readings);
    return roller && weaponId ? [{ characterId: roller.id, weaponId }] : [];
  });

/** Opens a request. Whoever is asked gets a prompt. */
export function ask<T extends GameTypes>(draft: Draft<T>, asked: Ask<T['check']>): RollRequest<T['check']> {
  if (asked.visibility === 'SECRET')
    refuseField(
      'visibility',
      'INVALID',
      'a GM could not see a secret answer, so ask for a private or blind one',
    );
  const characterIds = [...new Set(asked.characterIds)];
  let attempts: Attempt<T>[] = [];
  // Planning it for each now means that a bad check is the asker's error, not the player's.
  draft.behindTheScreen(() => {
    attempts = characterIds.map((characterId) =>
      planAttempt(draft.game, draft.state, GM_VIEWER, { ...asked, characterId }),
    );
  });
  const title = attempts[0]?.plan.title;
  if (title === undefined) refuse('BAD_USER_INPUT', 'There is nobody to ask. Add a character first.');
  const waive = asStored(asked.waive ?? [], ...attempts.map(({ plan }) => plan.adjustments));
  const weapons = weaponsIn(draft, attempts);
  return openRequest(draft, { ...asked, characterIds, title, waive, ...(weapons.length > 0 && { weapons }) });
}
