import type { EntryView } from '../../../shared/engine/entry.ts';
import type { Table } from '../../table/table.svelte.ts';

export const mayUndo = (table: Table, { undoable, seatId }: EntryView): boolean =>
  undoable && table.canPlay && (table.isGm || seatId === table.viewer.seatId);
