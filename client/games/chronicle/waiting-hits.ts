import type { CharacterView } from '../../../shared/features/characters/schema.ts';
import type { Chronicle } from '../../../shared/games/chronicle/types.ts';
import type { Table } from '../../table/table.svelte.ts';

/** A hit is its player's to take, and the GM's when no such player is here. */
function isMine(table: Table<Chronicle>, { ownerId, borrowerId }: CharacterView): boolean {
  const players = [ownerId, borrowerId].filter((id) => id !== null);
  if (players.some((id) => id === table.viewer.seatId)) return table.canPlay;
  return table.isGm && !players.some((id) => table.onlineSeatIds.includes(id));
}

/** The next hit on each character for whom this viewer chooses. */
export const waitingHits = (table: Table<Chronicle>) =>
  table.view.characters.flatMap((character) => {
    const { id: characterId, name, sheet } = character;
    return sheet?.hits[0] && isMine(table, character)
      ? [{ characterId, name, sheet, hit: sheet.hits[0] }]
      : [];
  });
