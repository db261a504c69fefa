import type { Draft } from '../../engine/draft.ts';
import { cause, type Answer } from '../requests/cause.ts';
import { PLACE_BY_INITIATIVE } from './disclosures.ts';
import { setInitiative } from './order.ts';

declare module '../requests/cause.ts' {
  interface Causes {
    INITIATIVE: Record<never, never>;
  }
}

const takePlace = (draft: Draft, { characterId, roll }: Answer<'INITIATIVE'>): void =>
  draft.disclose(PLACE_BY_INITIATIVE, () => setInitiative(draft, characterId, roll.total ?? 0));

export const initiative = cause('INITIATIVE', {
  fields: {},
  lasts: ({ state }, { characterId }) =>
    state.turns?.order.some(({ characterIds }) => characterIds.includes(characterId)) === true,
  answered: takePlace,
  revised: takePlace,
});
