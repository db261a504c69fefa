// Questions about the characters in a view.
import type { GameTypes } from '../../../shared/engine/game.ts';
import type { SessionView } from '../../../shared/engine/state.ts';
import { controls } from '../../../shared/features/characters/access.ts';
import type { CharacterView } from '../../../shared/features/characters/schema.ts';
import type { Table } from '../../table/table.svelte.ts';

export const isOpen = <Character extends CharacterView>(
  character: Character,
): character is Character & { sheet: NonNullable<Character['sheet']> } => character.sheet !== null;

export const findCharacter = (view: SessionView, id: string | null): CharacterView | undefined =>
  view.characters.find((character) => character.id === id);

export const nameOf = (view: SessionView, id: string): string => findCharacter(view, id)?.name ?? 'Someone';

export const inPlay = <T extends GameTypes>(view: SessionView<T>): CharacterView<T['sheet']>[] =>
  view.characters.filter(({ status }) => status === 'ACTIVE');

export const playerOf = (view: SessionView, { borrowerId, ownerId }: CharacterView) =>
  view.seats.find(({ id }) => id === (borrowerId ?? ownerId));

export const mayEdit = (table: Table, character: CharacterView): boolean =>
  table.canPlay && controls(table.viewer, character);

export const owns = (table: Table, { ownerId }: CharacterView): boolean =>
  table.isGm || ownerId === table.viewer.seatId;

export const editable = (table: Table): CharacterView[] =>
  inPlay(table.view).filter((character) => mayEdit(table, character));

/** Whether the table looks to this viewer when it is the character's roll or turn. */
export function plays(table: Table, id: string): boolean {
  const character = findCharacter(table.view, id);
  if (!character || !table.canPlay) return false;
  const player = playerOf(table.view, character);
  return player ? player.id === table.viewer.seatId : table.isGm && character.npc;
}

export const mayTake = (table: Table, { npc, ownerId }: CharacterView): boolean =>
  table.canPlay && !table.isGm && !npc && ownerId === null;

export const take = (table: Table, { id }: CharacterView) =>
  table.send('giveCharacter', { characterId: id, seatId: table.viewer.seatId ?? '' });

export const characterChoices = (characters: readonly CharacterView[], nobody: string) => [
  { value: null, label: nobody },
  ...characters.map(({ id, name }) => ({ value: id, label: name })),
];
