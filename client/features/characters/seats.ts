import type { SessionView } from '../../../shared/engine/state.ts';
import type { CharacterView } from '../../../shared/features/characters/schema.ts';
import type { Table } from '../../table/table.svelte.ts';

export const playingSeats = ({ seats }: SessionView, exceptId: string | null) =>
  seats.filter(({ id, role, readOnly }) => role !== 'SPECTATOR' && !readOnly && id !== exceptId);

/** The seats that can play a character, after a choice of none. */
export const seatChoices = (view: SessionView, nobody: string, exceptId: string | null = null) => [
  { value: null, label: nobody },
  ...playingSeats(view, exceptId).map(({ id, name }) => ({ value: id, label: name })),
];

/** A GM gets none, since a GM can always take a character back. */
export function givingWarning(table: Table, { name }: CharacterView, seatId: string): string | undefined {
  const owner = table.view.seats.find(({ id }) => id === seatId)?.name;
  return table.isGm ? undefined : `${owner} then owns ${name}. Only they or a GM can give ${name} back.`;
}
