// Who may see and who may play a character.
import { refuse } from '../../basics/refusal.ts';
import { findRecord } from '../../basics/records.ts';
import type { Character } from './schema.ts';
import { isGm, type Viewer } from '../../engine/viewer.ts';

type Who = Pick<Viewer, 'seatId' | 'role'>;

export const isConcealed = (character: Pick<Character, 'hidden' | 'status'>): boolean =>
  character.hidden || character.status === 'TEMPLATE';

export const canSee = (viewer: Who, character: Character): boolean => isGm(viewer) || !isConcealed(character);

export const controls = (viewer: Who, character: Pick<Character, 'ownerId' | 'borrowerId'>): boolean =>
  isGm(viewer) ||
  (viewer.role === 'PLAYER' &&
    (character.ownerId === viewer.seatId || character.borrowerId === viewer.seatId));

/** A hidden character is refused in the same words as one that does not exist. */
export function visibleCharacter<Sheet>(
  table: { characters: readonly Character<Sheet>[] },
  viewer: Who,
  id: string,
): Character<Sheet> {
  const character = findRecord(table.characters, id);
  return character && canSee(viewer, character)
    ? character
    : refuse('NOT_FOUND', 'There is no such character.');
}

export function controlledCharacter<Sheet>(
  table: { characters: readonly Character<Sheet>[] },
  viewer: Who,
  id: string,
): Character<Sheet> {
  const character = visibleCharacter(table, viewer, id);
  if (!controls(viewer, character))
    refuse(
      'FORBIDDEN',
      `Only ${character.name}'s player or a GM can do that. Ask them to lend the character.`,
    );
  return character;
}

export const attitudeOf = (
  holder: Pick<Character, 'attitude' | 'attitudes'>,
  towardId?: string | null,
): string => holder.attitudes.find(({ id }) => id === towardId)?.attitude ?? holder.attitude;
