// Starting and ending the turns, and who has a place in them.
import { LIMITS } from '../../basics/limits.ts';
import { refuse, refuseField } from '../../basics/refusal.ts';
import { foldName, listOf } from '../../basics/text.ts';
import type { Draft } from '../../engine/draft.ts';
import { isConcealed } from '../characters/access.ts';
import { characterOf } from '../characters/lookup.ts';
import { joinsTurns, sitsOut } from '../characters/standing.ts';
import { ask } from '../checks/ask.ts';
import { rollInPassing } from '../checks/roll.ts';
import { WHO_ACTS_NEXT } from './disclosures.ts';
import { initiativeRolled, turnsBegan, turnsEnded } from './facts.ts';
import { currentTurns, setInitiative, setOrder, turnFor } from './order.ts';
import { finishRound, passTurn } from './passing.ts';
import type { Turn } from './schema.ts';

function kindOf({ game }: Draft, code: string | null) {
  const kind = game.turnKinds.find((each) => code === null || foldName(each.code) === foldName(code));
  const names = listOf(game.turnKinds.map((each) => each.name));
  return kind ?? refuseField('kind', 'INVALID', `${game.name} has no "${code}" turns, only ${names}`);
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
    const total = verdict.total ?? 0;
    draft.record(initiativeRolled, {
      character: npc,
      pool: plan.pool,
      faces: dice.map(({ face }) => face),
      total,
    });
    draft.marks.undoable = false;
    setInitiative(draft, npc.id, total);
  }
  const players = characters.filter(({ npc }) => !npc).map(({ id }) => id);
  if (players.length > 0)
    ask(draft, { characterIds: players, check, label: 'Initiative', cause: { type: 'INITIATIVE' } });
}

export function endTurns(draft: Draft): void {
  draft.behindTheScreen(() => {
    const { turns } = draft.state;
    if (!turns) return;
    draft.record(turnsEnded, { kind: turns.kind, rounds: turns.round });
    draft.set('turns', null);
    finishRound(draft, turns.round);
  });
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
  const inGmTurn = gmTurn.length > 0 ? able.filter(({ npc }) => npc) : [];
  const characters = [...ids.map((id) => characterOf(draft, id)), ...inGmTurn].filter(
    (each) => !isConcealed(each),
  );
  draft.record(turnsBegan, { kind: kind.code, characters });
  if (kind.initiative === null) passTurn(draft);
  else callForInitiative(draft, ids);
}

/** Takes a character out of the order. If it is their turn it passes, and if they were the last the turns end. */
export function leaveTurns(draft: Draft, characterId: string): void {
  const isOwn = ({ gm, characterIds }: Turn) => !gm && characterIds.includes(characterId);
  const own = draft.state.turns?.order.find(isOwn);
  if (own && draft.disclose(WHO_ACTS_NEXT, () => currentTurns(draft).order.length === 1))
    return endTurns(draft);
  if (own?.active) passTurn(draft);
  draft.behindTheScreen(() => {
    const others = (draft.state.turns?.order ?? []).filter((turn) => !isOwn(turn));
    setOrder(
      draft,
      others.map((turn) => ({ ...turn, characterIds: turn.characterIds.filter((id) => id !== characterId) })),
    );
  });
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
