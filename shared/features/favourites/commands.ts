import { id } from '../../basics/fields.ts';
import { LIMITS } from '../../basics/limits.ts';
import { refuse } from '../../basics/refusal.ts';
import { makeDice, readRoll } from '../../dice/notation.ts';
import { command } from '../../engine/command.ts';
import type { Draft } from '../../engine/draft.ts';
import { notationAt } from '../rolls/notation.ts';
import { favourite } from './schema.ts';

const ownFavourites = ({ state, viewer }: Draft) =>
  state.favourites.filter(({ seatId }) => seatId === viewer.seatId);

export const saveFavourite = command({
  name: 'saveFavourite',
  description: 'Saves a roll for your seat. Nobody else sees it.',
  who: 'PLAYER',
  kind: 'SETTINGS',
  input: favourite.pick({ expression: true, label: true }).shape,
  run(draft, input) {
    if (ownFavourites(draft).length >= LIMITS.favouritesPerSeat)
      refuse(
        'LIMIT_EXCEEDED',
        `A seat has at most ${LIMITS.favouritesPerSeat} favourites. Remove one first.`,
      );
    const { expression, label } = readRoll(input, notationAt(draft.game, draft.state));
    const seatId = draft.viewer.seatId ?? '';
    draft.put('favourites', {
      id: draft.newId('favourite'),
      seatId,
      expression: makeDice(expression),
      label,
    });
    draft.marks.audience = draft.viewer.key;
  },
});

export const deleteFavourite = command({
  name: 'deleteFavourite',
  description: 'Removes one of your saved rolls.',
  who: 'PLAYER',
  kind: 'SETTINGS',
  input: { id: id.describe("The favourite's id.") },
  run(draft, input) {
    if (!ownFavourites(draft).some((each) => each.id === input.id))
      refuse('NOT_FOUND', 'You have no such favourite.');
    draft.remove('favourites', input.id);
    draft.marks.audience = draft.viewer.key;
  },
});
