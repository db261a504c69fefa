// Who may see and who may play a character.
import { isGm, type Viewer } from '../../engine/viewer.ts';
import type { Character } from './schema.ts';

type Who = Pick<Viewer, 'seatId' | 'role'>;

export const isConcealed = (character: Pick<Character, 'hidden' | 'status'>): boolean =>
  character.hidden || character.status === 'TEMPLATE';

export const canSee = (viewer: Who, character: Character): boolean => isGm(viewer) || !isConcealed(character);

export const controls = (viewer: Who, character: Pick<Character, 'ownerId' | 'borrowerId'>): boolean =>
  isGm(viewer) ||
  (viewer.role === 'PLAYER' &&
    (character.ownerId === viewer.seatId || character.borrowerId === viewer.seatId));

export const attitudeOf = (
  holder: Pick<Character, 'attitude' | 'attitudes'>,
  towardId?: string | null,
): string => holder.attitudes.find(({ id }) => id === towardId)?.attitude ?? holder.attitude;
