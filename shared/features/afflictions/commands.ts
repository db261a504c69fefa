import { z } from 'zod';
import { requireEffectKind } from '../checks/plan.ts';
import { catalogueAt } from '../characters/held.ts';
import { nearestSaveTarget } from '../conditions/saves.ts';
import {
  conditionDefinition,
  ending,
  type AppliedCondition,
  type ConditionDefinition,
} from '../conditions/schema.ts';
import { flag, id, label, list, maybe, name, whole } from '../../basics/fields.ts';
import { LIMITS } from '../../basics/limits.ts';
import { refuse, refuseField } from '../../basics/refusal.ts';
import { foldName } from '../../basics/text.ts';
import { canSee } from '../characters/access.ts';
import { mentions } from '../../basics/changes.ts';
import { command } from '../../engine/command.ts';
import type { Draft } from '../../engine/draft.ts';
import * as conditions from './afflict.ts';
import { knowsCondition } from '../characters/known.ts';
import { requireGm } from '../../engine/viewer.ts';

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
    if (affliction.observerId) draft.visibleCharacter(affliction.observerId);
    if (scene) conditions.applySceneCondition(draft, affliction);
    for (const each of new Set(characterIds))
      conditions.applyCondition(draft, draft.controlledCharacter(each).id, affliction);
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
    const known = knowsCondition(draft.state, draft.viewer);
    const isIt = (condition: AppliedCondition) => condition.id === input.id && known(condition);
    const bearer = draft.state.characters.find(
      (each) => canSee(draft.viewer, each) && each.conditions.some(isIt),
    );
    if (bearer) return conditions.endConditions(draft, isIt, [draft.controlledCharacter(bearer.id).id]);
    if (!draft.state.sceneConditions.some(isIt)) refuse('NOT_FOUND', 'That condition has already ended.');
    requireGm(draft.viewer, 'end a condition on the scene');
    conditions.endConditions(draft, isIt);
  },
});

/** The definition with every name in it spelled as the game spells it. */
function spelledOut({ game, state }: Draft, definition: ConditionDefinition): ConditionDefinition {
  const catalogue = catalogueAt(game, state);
  const condition = (each: string) => catalogue.get(each).name;
  const tag = (each: string) =>
    game.tags.find((known) => foldName(known) === foldName(each)) ??
    refuse('BAD_USER_INPUT', `No roll in ${game.name} has the tag "${each}".`);
  const tags = ({ all, any, none }: Record<'all' | 'any' | 'none', string[]>) => ({
    all: all.map(tag),
    any: any.map(tag),
    none: none.map(tag),
  });
  return {
    ...definition,
    save: definition.save === null ? null : nearestSaveTarget(game, definition.save),
    rules: definition.rules.map((rule) => ({
      ...rule,
      ...tags(rule),
      kind: requireEffectKind(game, rule.kind),
    })),
    grants: definition.grants.map((grant) => ({
      ...grant,
      ...tags(grant),
      condition: condition(grant.condition),
    })),
    implies: definition.implies.map(condition),
    replaces: definition.replaces.map(condition),
  };
}

const customNamed = (draft: Draft, wanted: string) =>
  draft.state.customConditions.find((each) => foldName(each.name) === foldName(wanted));

export const defineCondition = command({
  name: 'defineCondition',
  description:
    'GM only. Defines a condition from the same parts as the built-in ones, or redefines it by name. A save is moved to the nearest level of a game that has a fixed ladder.',
  who: 'GM',
  kind: 'CONDITION',
  undoable: true,
  input: {
    ...conditionDefinition.shape,
    replace: flag(true).describe(
      "Whether a GM's own condition of this name is redefined. If not, the name is refused as `NAME_TAKEN`.",
    ),
  },
  run(draft, { replace, ...input }) {
    const existing = customNamed(draft, input.name);
    if (!existing && catalogueAt(draft.game, draft.state).find(input.name))
      refuseField('name', 'CONFLICT', `${input.name} is built in, so choose another`);
    if (existing && !replace)
      refuseField('name', 'NAME_TAKEN', `there is already a condition called ${existing.name}`);
    const { id, name } = existing ?? { id: draft.newId('definition'), name: input.name };
    const definition = { ...spelledOut(draft, input), id, name };
    draft.put('customConditions', definition);
    draft.note(`${draft.viewer.name} ${existing ? 'changes' : 'defines'} the condition ${name}`);
    if (definition.save !== input.save)
      draft.note(`Its save is against ${definition.save}, the nearest level to ${input.save}`);
  },
});

export const deleteConditionDefinition = command({
  name: 'deleteConditionDefinition',
  description: "GM only. Deletes a GM's own condition, and ends it wherever it is applied.",
  who: 'GM',
  kind: 'CONDITION',
  undoable: true,
  input: { name: z.string().max(200).describe("The condition's name.") },
  run(draft, input) {
    const { id, name } =
      customNamed(draft, input.name) ?? refuse('NOT_FOUND', 'No GM has defined that condition.');
    draft.remove('customConditions', id);
    const user = draft.state.customConditions.find(({ implies, replaces, grants }) =>
      mentions([implies, replaces, grants.map(({ condition }) => condition)], name),
    );
    if (user) refuse('CONFLICT', `${user.name} is built on ${name}. Change that first.`);
    draft.note(`${draft.viewer.name} deletes the condition ${name}`);
    conditions.endConditions(draft, (applied) => applied.name === name);
  },
});

export const conditionCommands = [
  applyCondition,
  removeCondition,
  defineCondition,
  deleteConditionDefinition,
] as const;
