// Changes to a character that take no roll.
import { z } from 'zod';
import { id, label, maybe, whole } from '../../../basics/fields.ts';
import { LIMITS } from '../../../basics/limits.ts';
import { refuse } from '../../../basics/refusal.ts';
import { listOf } from '../../../basics/text.ts';
import { commandsFor } from '../../../engine/command.ts';
import type { Draft } from '../../../engine/draft.ts';
import { isGm } from '../../../engine/viewer.ts';
import { applyCondition } from '../../../features/afflictions/afflict.ts';
import { heldBy } from '../../../features/characters/held.ts';
import { controlledCharacter, updateSheet } from '../../../features/characters/lookup.ts';
import { catalogueAt } from '../../../features/conditions/catalogue.ts';
import { atTurn } from '../../../features/turns/moment.ts';
import { isTrying, priceOf, WAY_OUT_OF } from '../actions.ts';
import { isTurnOf } from '../check/gather.ts';
import { actionTaken } from '../facts.ts';
import { endCondition, harm, heal } from '../play/health.ts';
import { refuseWhileOwing } from '../play/prompts.ts';
import { promptBalance, promptComposure, promptEscape } from '../play/rechecks.ts';
import type { Ghostburn } from '../schema.ts';
import { action } from '../schema/codes.ts';
import type { Action } from '../vocabulary.ts';

const command = commandsFor<Ghostburn>();

const hitPointCommand = <const Name extends string>(name: Name, description: string, change: typeof heal) =>
  command({
    name,
    description: `${description} A player can for their own characters.`,
    who: 'PLAYER',
    kind: 'CHARACTER',
    undoable: true,
    input: {
      characterIds: z.array(id).min(1).max(LIMITS.group).describe('Whose hit points change.'),
      amount: whole(1, 999).describe('By how many.'),
      source: maybe(label).describe('What caused it.'),
    },
    run(draft, { characterIds, amount, source }) {
      for (const each of new Set(characterIds))
        change(draft, controlledCharacter(draft, each).id, amount, source);
    },
  });

const AFTER_ACTION: Partial<Record<Action, (draft: Draft<Ghostburn>, characterId: string) => void>> = {
  MOVE: promptBalance,
  STAND_UP: (draft, id) => endCondition(draft, id, 'Prone'),
  BREAK_FREE: promptEscape,
  PUT_OUT_FIRE(draft, id) {
    endCondition(draft, id, 'Burning');
    applyCondition(draft, id, { name: 'Prone', source: 'putting the fire out' });
  },
  REGAIN_CONTROL: promptComposure,
};

const takeAction = command({
  name: 'takeGhostburnAction',
  description:
    "Spends action points, in a character's own turn, on something other than a trick. A GM is never refused for want of them.",
  who: 'PLAYER',
  kind: 'TURN',
  undoable: true,
  input: {
    characterId: id.describe('Who acts.'),
    action: action.describe('What they do.'),
    ...atTurn,
  },
  run(draft, { characterId, action }) {
    const character = controlledCharacter(draft, characterId);
    const { name, sheet } = character;
    const { game, state } = draft;
    if (!isTurnOf(state, characterId)) refuse('CONFLICT', `It is not ${name}'s turn.`);
    const escaped = WAY_OUT_OF[action];
    if (escaped && !character.conditions.some((each) => each.name === escaped))
      refuse('CONFLICT', `${name} is not ${escaped}, or is kept so by another condition.`);
    if (isTrying(action, state.requests, characterId))
      refuse('ROLL_OWED', `${name} is already trying that. Make that roll first.`);
    const held = heldBy(game, state, character);
    const { cost, forbiddenBy } = priceOf(action, catalogueAt(game, state), state, { ...character, held });
    if (!isGm(draft.viewer)) {
      if (action === 'MOVE') refuseWhileOwing(draft, characterId);
      if (forbiddenBy.length > 0)
        refuse('FORBIDDEN', `That is ruled out by ${listOf(forbiddenBy)}. A GM can do it for you.`);
      if (cost > sheet.actionPoints)
        refuse('CONFLICT', `That takes ${cost} AP, and ${name} has ${sheet.actionPoints}.`);
    }
    updateSheet(draft, characterId, { actionPoints: Math.max(sheet.actionPoints - cost, 0) });
    draft.record(actionTaken, { character, action, cost: state.houseRules.countActions ? cost : null });
    AFTER_ACTION[action]?.(draft, characterId);
  },
});

export const characterCommands = [
  hitPointCommand('damageGhostburnCharacters', 'Takes hit points away, with no cover or armour.', harm),
  hitPointCommand('healGhostburnCharacters', 'Gives hit points back.', heal),
  takeAction,
] as const;
