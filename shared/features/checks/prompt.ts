import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import { characterOf } from '../characters/lookup.ts';
import { requestSkipped } from '../requests/facts.ts';
import { ask, type Ask } from './ask.ts';

/** Asks for a roll that the rules call for. One that can't be asked for is left to the GMs, so that play goes on. */
export function askOrSkip<T extends GameTypes>(
  draft: Draft<T>,
  characterId: string,
  asked: Omit<Ask<T['check']>, 'characterIds'> & { label: string },
): void {
  const refusal = draft.tryTo(() => ask(draft, { ...asked, characterIds: [characterId] }));
  if (!refusal) return;
  const { reason, message } = refusal;
  draft.record(requestSkipped, {
    character: characterOf(draft, characterId),
    label: asked.label,
    reason,
    message,
  });
}
