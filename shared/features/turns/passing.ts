// Passing the turn, and what happens to each character as theirs starts and ends.
import { refuse } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import { endConditions } from '../afflictions/afflict.ts';
import { inForceOn } from '../characters/held.ts';
import { characterOf, updateCharacter } from '../characters/lookup.ts';
import { isDeadIn, sitsOut } from '../characters/standing.ts';
import { catalogueAt } from '../conditions/catalogue.ts';
import { WHO_ACTS_NEXT } from './disclosures.ts';
import { characterBeganTurn, characterEndedTurn, turnPassed } from './facts.ts';
import { currentTurns } from './order.ts';
import { promptSaves } from './saves.ts';
import type { Turn, Turns } from './schema.ts';

function dealDamage(draft: Draft, characterId: string, when: 'damageAtTurnStart' | 'damageAtTurnEnd'): void {
  const catalogue = catalogueAt(draft.game, draft.state);
  for (const { name } of inForceOn(draft.game, draft.state, characterOf(draft, characterId))) {
    const amount = catalogue.get(name)[when];
    if (amount > 0) draft.game.harm(draft, characterId, amount, name);
  }
}

function beginTurnOf(draft: Draft, characterId: string): void {
  endConditions(draft, ({ ending }) => ending === 'TURN_START', [characterId]);
  const conditions = characterOf(draft, characterId).conditions.map((each) =>
    each.ending === 'TURN_END' ? { ...each, endsThisTurn: true } : each,
  );
  if (conditions.some(({ endsThisTurn }) => endsThisTurn))
    updateCharacter(draft, characterId, { conditions });
  dealDamage(draft, characterId, 'damageAtTurnStart');
  promptSaves(draft, characterId);
  draft.record(characterBeganTurn, { character: characterOf(draft, characterId) });
}

function finishTurnOf(draft: Draft, characterId: string): void {
  dealDamage(draft, characterId, 'damageAtTurnEnd');
  endConditions(draft, ({ endsThisTurn }) => endsThisTurn, [characterId]);
  draft.record(characterEndedTurn, { character: characterOf(draft, characterId) });
}

/** Ends the conditions that last a round. Round 0 is the wait for initiative, so they last on through round 1. */
export function finishRound(draft: Draft, round: number): void {
  if (round > 0) endConditions(draft, ({ ending }) => ending === 'ROUND');
}

function npcsWithoutTurns(draft: Draft, order: Turn[]): string[] {
  const placed = order.flatMap(({ gm, characterIds }) => (gm ? [] : characterIds));
  return draft.state.characters
    .filter(({ id, npc, status }) => npc && status === 'ACTIVE' && !placed.includes(id))
    .filter((npc) => !isDeadIn(draft.game, npc))
    .map(({ id }) => id);
}

/** The place after `now`, past those who sit out unless all do. */
function nextPlace(draft: Draft, { order, kind }: Turns, now: number): number {
  const isOut = (id: string) => sitsOut(draft.game, characterOf(draft, id), kind);
  const able = order.flatMap(({ gm, characterIds }, place) =>
    gm || !characterIds.every(isOut) ? [place] : [],
  );
  return able.find((place) => place > now) ?? able[0] ?? (now + 1) % order.length;
}

/** The round and the turn that come next. The GM's turn is given the NPCs who are there now. */
function whoActsNext(draft: Draft): { round: number; gm: boolean; characterIds: string[] } {
  const turns = currentTurns(draft);
  const { order, round } = turns;
  const now = order.findIndex(({ active }) => active);
  const next = nextPlace(draft, turns, now);
  const { gm, characterIds } =
    order[next] ?? refuse('CONFLICT', 'Nobody is left in the order. End the turns.');
  return {
    round: now < 0 || next <= now ? round + 1 : round,
    gm,
    characterIds: gm ? npcsWithoutTurns(draft, order) : characterIds,
  };
}

export function passTurn(draft: Draft): void {
  const { round, gm, characterIds } = draft.disclose(WHO_ACTS_NEXT, () => whoActsNext(draft));
  const [actorId = ''] = characterIds;
  const isNext = (turn: Turn) => (gm ? turn.gm : !turn.gm && turn.characterIds.includes(actorId));
  // Hidden NPCs take their turns like anyone else, and each fact about one is for GMs.
  draft.behindTheScreen(() => {
    const turns = currentTurns(draft);
    draft.record(turnPassed, { round, character: gm ? null : characterOf(draft, actorId) });
    for (const id of turns.order.find(({ active }) => active)?.characterIds ?? []) finishTurnOf(draft, id);
    if (round > turns.round) finishRound(draft, turns.round);
    const order = turns.order.map((turn) =>
      isNext(turn) ? { ...turn, characterIds, active: true } : { ...turn, active: false },
    );
    draft.set('turns', { ...turns, round, order });
    for (const id of characterIds) beginTurnOf(draft, id);
  });
}
