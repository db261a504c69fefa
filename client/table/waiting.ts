import type { RequestView } from '../../shared/features/requests/schema.ts';
import { isPlayersOwn } from '../../shared/features/requests/tally.ts';
import { plays } from '../features/characters/cast.ts';
import type { Table } from './table.svelte.ts';

/** What the table is waiting for from this viewer, if anything. */
export function waitingOn(table: Table): string | undefined {
  const own = table.ui.waitingOn?.(table);
  if (own) return own;
  const isMine = (characterId: string) => plays(table, characterId);
  const isUndecided = (request: RequestView) => isPlayersOwn(request) && request.waive.length === 0;
  const undecided = table.isGm && table.view.requests.find(isUndecided);
  if (undecided) return `Allow ${undecided.title}?`;
  const request = table.view.requests.find((each) => !isUndecided(each) && each.waitingFor.some(isMine));
  if (request) return `Roll ${request.title}`;
  const turn = table.view.turns?.order.find(({ active }) => active);
  return turn && (turn.gm ? table.isGm : turn.characterIds.some(isMine)) ? 'Your turn' : undefined;
}
