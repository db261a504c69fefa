import { z } from 'zod';
import { choice, flag, id, label, list, maybe, name, named, object, whole } from '../../basics/fields.ts';
import { looseRef, ref } from '../../engine/references.ts';
import { ENDINGS } from './endings.ts';

export const ending = choice(
  'Ending',
  "When a condition ends by itself. The two turn endings mean the bearer's next turn.",
  ENDINGS,
);

const match = {
  on: choice('RollSide', 'Rolls that the bearer makes, or rolls made against the bearer.', ['OWN', 'AGAINST'])
    .default('OWN')
    .describe('Whose rolls it touches.'),
  all: list(name, 20).describe('The roll must have every one of these tags.'),
  any: list(name, 20).describe('The roll must have one of these tags, if any are listed.'),
  none: list(name, 20).describe('The roll must have none of these tags.'),
};

export const effect = {
  kind: name.describe("One of the game's effect kinds, or FORBID."),
  amount: whole(-99, 99).default(1).describe('How much of that effect.'),
};

const conditionRule = object('ConditionRule', 'What a condition does to the rolls that it matches.', {
  ...match,
  ...effect,
});

const conditionGrant = object('ConditionGrant', "Makes a roll's target count as having another condition.", {
  ...match,
  condition: name.describe('The condition that the target counts as having.'),
});

export const conditionDefinition = object('ConditionDefinition', "A condition, built in or a GM's own.", {
  name: name.describe('Its name, which is unique whatever the letter case.'),
  note: label.default('').describe('What it does beyond its rules.'),
  rules: list(conditionRule, 12).describe('Its effects on rolls.'),
  grants: list(conditionGrant, 12).describe("What it makes a roll's target count as."),
  implies: list(name, 12).describe('Conditions that come with it.'),
  replaces: list(name, 12).describe('Conditions that do not count while it does.'),
  stacks: flag().describe('Whether having it twice counts twice.'),
  npcOnly: flag().describe('Whether only NPCs can have it.'),
  perObserver: flag().describe('Whether it can hold against one roller alone.'),
  ending: ending.default('REMOVED').describe('Its usual ending.'),
  damageAtTurnStart: whole(0, 999).default(0).describe("Damage as the bearer's turn starts."),
  damageAtTurnEnd: whole(0, 999).default(0).describe("Damage as the bearer's turn ends."),
  save: maybe(whole(0, 99)).describe("The target of a save, prompted at the bearer's turn, that ends it."),
});

export const customCondition = named(
  'CustomCondition',
  'A condition that a GM defined.',
  conditionDefinition.extend({ id: id.describe("The definition's id.") }),
);

const names = z.array(name).optional();
const sparseMatch = { on: match.on, all: names, any: names, none: names };

/** What a definition does to rolls, without its empty lists. A roll records these. */
export const definitionExcerpt = z.object({
  name,
  rules: z.array(z.object({ ...sparseMatch, ...effect })).optional(),
  grants: z.array(z.object({ ...sparseMatch, condition: name })).optional(),
  implies: names,
  replaces: names,
  stacks: z.boolean().optional(),
});

export const appliedCondition = object('AppliedCondition', 'A condition put on a character or the scene.', {
  id: id.describe('For `removeCondition`.'),
  name: name.describe("The condition's name."),
  source: maybe(label).describe('What caused it.'),
  sourceId: looseRef('characters')
    .default(null)
    .describe(
      'The character who causes it, such as whoever holds someone Restrained. Null while they are hidden.',
    ),
  cause: maybe(name).describe(
    'What in the rules brought it on, as a code: a condition, a trick or an outcome.',
  ),
  ending: ending.describe('When it ends.'),
  untilMinute: maybe(z.int()).describe('With TIME: the minute on the game clock at which it ends.'),
  endsThisTurn: flag().describe("With TURN_END: whether the bearer's next turn has started."),
  difficulty: maybe(z.int()).describe(
    'The target of the check that it calls for, in place of the usual one.',
  ),
  observerId: maybe(ref('characters')).describe(
    'If set, it counts only on rolls by or against this character.',
  ),
});

export const conditionInForce = object('ConditionInForce', 'A condition that counts now, and why.', {
  name: name.describe("The condition's name."),
  source: maybe(z.string()).describe('What caused it.'),
  impliedBy: maybe(name).describe('The condition that brings it, if it is implied.'),
});

export type ConditionDefinition = z.output<typeof conditionDefinition>;
export type ConditionRule = z.output<typeof conditionRule>;
export type ConditionGrant = z.output<typeof conditionGrant>;
export type AppliedCondition = z.output<typeof appliedCondition>;
export type ConditionInForce = z.output<typeof conditionInForce>;
export type ConditionParts = z.input<typeof conditionDefinition>;
export type DefinitionExcerpt = z.output<typeof definitionExcerpt>;
export type CustomCondition = z.output<typeof customCondition>;
