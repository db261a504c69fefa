import { z } from 'zod';
import { flag } from '../../basics/fields.ts';
import { refuse, refuseField } from '../../basics/refusal.ts';
import { foldName } from '../../basics/text.ts';
import { command } from '../../engine/command.ts';
import type { Draft } from '../../engine/draft.ts';
import { catalogueAt } from './catalogue.ts';
import { conditionDefined, definitionDeleted } from './facts.ts';
import { requireEffectKind } from './influence.ts';
import { nearestSaveTarget } from './saves.ts';
import { conditionDefinition, type ConditionDefinition } from './schema.ts';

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
    draft.record(conditionDefined, {
      name,
      replaced: existing !== undefined,
      save: definition.save,
      askedSave: input.save,
    });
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
    draft.record(definitionDeleted, { name });
  },
});
