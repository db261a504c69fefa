import { flag, id, label, list, maybe, name, whole } from '../../basics/fields.ts';
import { LIMITS } from '../../basics/limits.ts';
import { refuse } from '../../basics/refusal.ts';
import { command } from '../../engine/command.ts';
import { requireGm } from '../../engine/viewer.ts';
import { characterOf, controlledCharacter } from '../characters/lookup.ts';
import { ending, type AppliedCondition } from '../conditions/schema.ts';
import * as conditions from './afflict.ts';

const A_YEAR = 365 * 24 * 60;

export const applyCondition = command({
  name: 'applyCondition',
  description: 'Puts a condition on characters or on the whole scene. A player can on their own characters.',
  who: 'PLAYER',
  kind: 'CONDITION',
  undoable: true,
  input: {
    name: name.describe("A built-in condition or a GM's own, in any letter case."),
    characterIds: list(id, LIMITS.group).describe('Who gets it.'),
    scene: flag().describe('GM only: puts it on the whole scene instead.'),
    source: maybe(label).describe('What caused it.'),
    sourceId: maybe(id).describe('The character who causes it, such as whoever holds someone Restrained.'),
    ending: maybe(ending).describe("When it ends. The condition's usual ending, if left out."),
    minutes: maybe(whole(1, A_YEAR)).describe('For the TIME ending: how long it lasts on the game clock.'),
    difficulty: maybe(whole(0, 99)).describe(
      "The target of its save or other check, in place of the usual one. It is moved to the game's nearest level, and everyone sees it.",
    ),
    observerId: maybe(id).describe(
      'Makes it count only on rolls by or against this character, as cover does.',
    ),
  },
  run(draft, { characterIds, scene, ...affliction }) {
    if (scene === characterIds.length > 0)
      refuse('BAD_USER_INPUT', 'Choose either characters or the whole scene.');
    if (scene) requireGm(draft.viewer, 'put a condition on the scene');
    for (const other of [affliction.observerId, affliction.sourceId]) if (other) characterOf(draft, other);
    if (scene) conditions.applySceneCondition(draft, affliction);
    for (const each of new Set(characterIds)) {
      const had = controlledCharacter(draft, each).conditions.length;
      conditions.applyCondition(draft, each, affliction);
      // Only a person is held to the limit. What a rule puts on after a roll must land, whatever was rolled.
      if (characterOf(draft, each).conditions.length > Math.max(had, LIMITS.conditionsPerCharacter))
        refuse(
          'TOO_MANY',
          `A character has at most ${LIMITS.conditionsPerCharacter} conditions. Remove one.`,
        );
    }
  },
});

export const removeCondition = command({
  name: 'removeCondition',
  description: 'Ends an applied condition. A player can on their own characters.',
  who: 'PLAYER',
  kind: 'CONDITION',
  undoable: true,
  input: { id: id.describe("The applied condition's id.") },
  run(draft, input) {
    const isIt = ({ id }: AppliedCondition) => id === input.id;
    const bearer = draft.state.characters.find((each) => each.conditions.some(isIt));
    if (bearer) return conditions.endConditions(draft, isIt, [controlledCharacter(draft, bearer.id).id]);
    if (!draft.state.sceneConditions.some(isIt)) refuse('NOT_FOUND', 'That condition has already ended.');
    requireGm(draft.viewer, 'end a condition on the scene');
    conditions.endConditions(draft, isIt);
  },
});
