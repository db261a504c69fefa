import { isSame } from '../../basics/changes.ts';
import { LIMITS } from '../../basics/limits.ts';
import { refuse, refuseField } from '../../basics/refusal.ts';
import { foldName, listOf } from '../../basics/text.ts';
import type { Draft } from '../../engine/draft.ts';
import { SPECTATOR_VIEWER } from '../../engine/viewer.ts';
import { endConditions } from '../afflictions/afflict.ts';
import { isConcealed } from '../characters/access.ts';
import { inForceOn } from '../characters/held.ts';
import { knowsCondition } from '../characters/known.ts';
import { characterOf, updateCharacter } from '../characters/lookup.ts';
import { isDeadIn, joinsTurns, sitsOut } from '../characters/standing.ts';
import { ask } from '../checks/ask.ts';
import { rollInPassing } from '../checks/roll.ts';
import { catalogueAt } from '../conditions/catalogue.ts';
import { excuse } from '../requests/lifetime.ts';
import { setInitiative, setOrder, turnFor } from './order.ts';
import type { Turn, Turns } from './schema.ts';

export const currentTurns = (draft: Draft): Turns =>
  draft.state.turns ?? refuse('CONFLICT', 'Nobody is taking turns. A GM can start them.');

function kindOf({ game }: Draft, code: string | null) {
  const kind = game.turnKinds.find((each) => code === null || foldName(each.code) === foldName(code));
  const names = listOf(game.turnKinds.map((each) => each.name));
  return kind ?? refuseField('kind', 'INVALID', `${game.name} has no "${code}" turns, only ${names}`);
}

function dealDamage(draft: Draft, characterId: string, when: 'damageAtTurnStart' | 'damageAtTurnEnd'): void {
  const catalogue = catalogueAt(draft.game, draft.state);
  for (const { name } of inForceOn(draft.game, draft.state, characterOf(draft, characterId))) {
    const amount = catalogue.get(name)[when];
    if (amount > 0) draft.game.harm(draft, characterId, amount, name);
  }
}

function promptSaves(draft: Draft, characterId: string): void {
  const catalogue = catalogueAt(draft.game, draft.state);
  const bearer = characterOf(draft, characterId);
  if (isDeadIn(draft.game, bearer)) return;
  const inSight = knowsCondition(draft.state, SPECTATOR_VIEWER);
  // The prompt would tell the table of a condition toward someone whom they can't see.
  const tellable = bearer.conditions.filter((condition) => isConcealed(bearer) || inSight(condition));
  for (const name of new Set(tellable.map((condition) => condition.name))) {
    const usual = catalogue.find(name)?.save ?? null;
    if (usual === null) continue;
    const target = tellable.findLast((each) => each.name === name)?.difficulty ?? usual;
    const observerId = tellable.findLast((each) => each.name === name)?.observerId ?? null;
    const cause = { type: 'SAVE', condition: name, observerId } as const;
    excuse(draft, characterId, (request) => isSame(request.cause, cause));
    ask(draft, {
      characterIds: [characterId],
      check: draft.game.save(target, name),
      label: `Shake off ${name}`,
      cause,
    });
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
  draft.game.turnStarted?.(draft, characterId);
}

function finishTurnOf(draft: Draft, characterId: string): void {
  dealDamage(draft, characterId, 'damageAtTurnEnd');
  endConditions(draft, ({ endsThisTurn }) => endsThisTurn, [characterId]);
  draft.game.turnEnded?.(draft, characterId);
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

/** Ends the conditions that last a round. Round 0 is the wait for initiative, so they last on through round 1. */
function finishRound(draft: Draft, round: number): void {
  if (round > 0) endConditions(draft, ({ ending }) => ending === 'ROUND');
}

export function passTurn(draft: Draft): void {
  const { order, round, kind } = currentTurns(draft);
  const now = order.findIndex(({ active }) => active);
  const next = nextPlace(draft, currentTurns(draft), now);
  const upNext = order[next] ?? refuse('CONFLICT', 'Nobody is left in the order. End the turns.');
  const characterIds = upNext.gm ? npcsWithoutTurns(draft, order) : upNext.characterIds;
  const newRound = now < 0 || next <= now ? round + 1 : round;

  const actors = upNext.gm ? [] : characterIds.map((id) => characterOf(draft, id));
  draft.note(`Round ${newRound}: ${actors[0]?.name ?? 'the GM'}'s turn`, ...actors);
  for (const id of order[now]?.characterIds ?? []) finishTurnOf(draft, id);
  if (newRound > round) finishRound(draft, round);
  const turned = order.map((turn) => ({
    ...turn,
    ...(turn === upNext && { characterIds }),
    active: turn === upNext,
  }));
  draft.set('turns', { kind, round: newRound, order: turned });
  for (const id of characterIds) beginTurnOf(draft, id);
}

/** NPCs roll at once and players are asked. Those who sit out go last, without a roll. */
function callForInitiative(draft: Draft, characterIds: readonly string[]): void {
  const { code, initiative: check } = kindOf(draft, currentTurns(draft).kind);
  if (check === null) return;
  const characters = characterIds
    .map((id) => characterOf(draft, id))
    .filter((each) => !sitsOut(draft.game, each, code));
  for (const npc of characters.filter((character) => character.npc)) {
    const { plan, dice, verdict } = rollInPassing(draft, { characterId: npc.id, check });
    const faces = dice.map(({ face }) => face).join(', ');
    draft.noteNumbers(`${npc.name} rolls ${plan.pool} for initiative (${faces}): ${verdict.total ?? 0}`, npc);
    draft.marks.undoable = false;
    setInitiative(draft, npc.id, verdict.total ?? 0);
  }
  const players = characters.filter(({ npc }) => !npc).map(({ id }) => id);
  if (players.length > 0)
    ask(draft, { characterIds: players, check, label: 'Initiative', cause: { type: 'INITIATIVE' } });
}

export function endTurns(draft: Draft): void {
  const { turns } = draft.state;
  if (!turns) return;
  draft.set('turns', null);
  finishRound(draft, turns.round);
  draft.game.turnsEnded?.(
    draft,
    turns.kind,
    turns.order.flatMap(({ characterIds }) => characterIds),
  );
}

/** With no `characterIds`, it takes in everyone in sight who is able. */
export function startTurns(draft: Draft, code: string | null, characterIds: readonly string[]): void {
  if (draft.state.turns) refuse('ALREADY_DONE', 'Turns are under way. End them first.');
  const kind = kindOf(draft, code);
  const able = draft.state.characters.filter((each) => joinsTurns(draft.game, each, kind.code));
  const chosen = characterIds.length > 0 ? characterIds : able.map(({ id }) => id);
  const ids = [...new Set(chosen)].filter((id) => kind.initiative !== null || !characterOf(draft, id).npc);
  if (ids.length > LIMITS.group) refuse('TOO_MANY', `At most ${LIMITS.group} characters take turns.`);
  const gmTurn =
    kind.initiative === null ? [{ characterIds: [], gm: true, initiative: null, active: false }] : [];
  const order = [...ids.map(turnFor), ...gmTurn];
  if (order.length === 0)
    refuse('BAD_USER_INPUT', 'Nobody in sight is able to take turns. Add or show a character first.');
  draft.set('turns', { kind: kind.code, round: 0, order });
  draft.note(`Turns begin: ${kind.name}`);
  if (kind.initiative === null) passTurn(draft);
  else callForInitiative(draft, ids);
}

export function leaveTurns(draft: Draft, characterId: string): void {
  const isOwn = ({ gm, characterIds }: Turn) => !gm && characterIds.includes(characterId);
  const order = draft.state.turns?.order ?? [];
  if (order.length === 1 && order.some(isOwn)) return endTurns(draft);
  if (order.some((turn) => turn.active && isOwn(turn))) passTurn(draft);
  const others = (draft.state.turns?.order ?? []).filter((turn) => !isOwn(turn));
  setOrder(
    draft,
    others.map((turn) => ({ ...turn, characterIds: turn.characterIds.filter((id) => id !== characterId) })),
  );
}

/** Puts exactly these characters in this order. The GM's turn stays last. */
export function reorderTurns(draft: Draft, characterIds: readonly string[]): void {
  const ids = [...new Set(characterIds)].map((id) => characterOf(draft, id).id);
  const before = currentTurns(draft).order.flatMap((turn) => (turn.gm ? [] : turn.characterIds));
  const joining = ids.filter((id) => !before.includes(id));
  setOrder(draft, [...currentTurns(draft).order, ...joining.map(turnFor)]);
  for (const id of before) if (!ids.includes(id)) leaveTurns(draft, id);
  const place = ({ gm, characterIds: [id = ''] }: Turn) => (gm ? ids.length : ids.indexOf(id));
  setOrder(
    draft,
    currentTurns(draft).order.toSorted((a, b) => place(a) - place(b)),
  );
  callForInitiative(draft, joining);
}
