import { z } from 'zod';
import { id, list, maybe, name } from '../../basics/fields.ts';
import { LIMITS } from '../../basics/limits.ts';
import { refuse } from '../../basics/refusal.ts';
import { command } from '../../engine/command.ts';
import { isGm } from '../../engine/viewer.ts';
import { controls } from '../characters/access.ts';
import { actFor } from '../characters/acting.ts';
import { characterOf } from '../characters/lookup.ts';
import { turnsReordered } from './facts.ts';
import { atTurn } from './moment.ts';
import { currentTurns } from './order.ts';
import { passTurn } from './passing.ts';
import * as turns from './turns.ts';

export const startTurns = command({
  name: 'startTurns',
  description:
    'GM only. Starts taking turns. Where there is initiative, NPCs roll it and players are asked to.',
  who: 'GM',
  kind: 'TURN',
  undoable: true,
  input: {
    kind: maybe(name).describe("One of the game's kinds of turn order. Its first, if left out."),
    characterIds: list(id, LIMITS.group).describe(
      'Who takes part. If it is empty, everyone in sight but the defeated and the dead.',
    ),
  },
  run: (draft, { kind, characterIds }) => turns.startTurns(draft, kind, characterIds),
});

export const nextTurn = command({
  name: 'nextTurn',
  description: 'Ends the current turn and starts the next. For GMs, and whoever plays the current turn.',
  who: 'PLAYER',
  kind: 'TURN',
  undoable: true,
  input: {
    endingFor: maybe(id).describe("If given, it is refused unless it is still this character's turn."),
    ...atTurn,
  },
  run(draft, { endingFor }) {
    const turn = currentTurns(draft).order.find(({ active }) => active);
    if (endingFor && !turn?.characterIds.includes(characterOf(draft, endingFor).id))
      refuse('STALE', 'That turn is already over.');
    if (!isGm(draft.viewer)) {
      const actor = turn?.gm === false ? characterOf(draft, turn.characterIds[0] ?? '') : null;
      if (!actor || !controls(draft.viewer, actor)) refuse('FORBIDDEN', 'It is not your turn.');
      actFor(draft, actor);
      draft.game.refuseEndingTurn?.(draft, actor.id);
    }
    passTurn(draft);
  },
});

export const setTurnOrder = command({
  name: 'setTurnOrder',
  description: "GM only. Reorders, adds and drops characters. The GM's own turn stays last.",
  who: 'GM',
  kind: 'TURN',
  undoable: true,
  input: {
    characterIds: z.array(id).min(1).max(LIMITS.group).describe('Everyone with a turn, first to last.'),
  },
  run(draft, input) {
    draft.record(turnsReordered, {});
    turns.reorderTurns(draft, input.characterIds);
  },
});

export const endTurns = command({
  name: 'endTurns',
  description: 'GM only. Stops taking turns, which ends the combat or intrigue.',
  who: 'GM',
  kind: 'TURN',
  undoable: true,
  input: atTurn,
  run(draft) {
    currentTurns(draft);
    turns.endTurns(draft);
  },
});
