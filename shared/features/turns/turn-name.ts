import type { Turns } from './schema.ts';

/** The turn being taken, as a command's `atTurn` names it. Give it a viewer's own view of the turns. */
export function turnOf(turns: Turns | null): { round: number; characterId: string | null } {
  const turn = turns?.order.find(({ active }) => active);
  return { round: turns?.round ?? 0, characterId: turn?.gm ? null : (turn?.characterIds[0] ?? null) };
}
