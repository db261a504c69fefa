import { refuse } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import type { Turn, Turns } from './schema.ts';

export const currentTurns = (draft: Draft): Turns =>
  draft.state.turns ?? refuse('CONFLICT', 'Nobody is taking turns. A GM can start them.');

export const turnFor = (characterId: string): Turn => ({
  characterIds: [characterId],
  gm: false,
  initiative: null,
  active: false,
});

export function setOrder(draft: Draft, order: Turn[]): void {
  if (draft.state.turns) draft.set('turns', { ...draft.state.turns, order });
}

/** Moves one character to their place by initiative, and keeps the GM's ordering of the others. */
export function setInitiative(draft: Draft, characterId: string, initiative: number): void {
  const order = draft.state.turns?.order ?? [];
  const turn = order.find(({ characterIds }) => characterIds.includes(characterId));
  if (!turn) return;
  const others = order.filter((other) => other !== turn);
  const place = others.findIndex((other) => other.initiative === null || other.initiative < initiative);
  setOrder(draft, others.toSpliced(place < 0 ? others.length : place, 0, { ...turn, initiative }));
}
