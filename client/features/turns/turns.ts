import type { SessionView } from '../../../shared/engine/state.ts';
import { turnOf } from '../../../shared/features/turns/turn-name.ts';
import type { Table } from '../../table/table.svelte.ts';
import { plays } from '../characters/cast.ts';

export const activeTurn = (view: SessionView) => view.turns?.order.find(({ active }) => active);

/** The character whose own turn it is, if this viewer plays them. */
export function ownActorId(table: Table): string | undefined {
  const turn = activeTurn(table.view);
  return turn?.gm ? undefined : turn?.characterIds.find((id) => plays(table, id));
}

export const endTurn = (table: Table) => table.send('nextTurn', { atTurn: turnOf(table.view.turns) });
