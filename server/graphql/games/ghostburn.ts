// Ghostburn in the API: its preview, its calculator and its tables.
import { z } from 'zod';
import { choice, flag, list, maybe, name, object, whole } from '../../../shared/basics/fields.ts';
import { findRecord } from '../../../shared/basics/records.ts';
import { makeChance } from '../../../shared/dice/chance.ts';
import type { Plan } from '../../../shared/features/rolls/check-schema.ts';
import { environmentCondition } from '../../../shared/features/weather/schema.ts';
import { calculateCheck, judgeFaces } from '../../../shared/games/ghostburn/calculator.ts';
import { odds } from '../../../shared/games/ghostburn/check/outcomes.ts';
import { taskOf } from '../../../shared/games/ghostburn/check/task.ts';
import { newCheck } from '../../../shared/games/ghostburn/defaults.ts';
import { ghostburn } from '../../../shared/games/ghostburn/game.ts';
import { INJURIES } from '../../../shared/games/ghostburn/injuries.ts';
import { BAND, LEVELS, OUTCOMES, TARGETS, type OutcomeCode } from '../../../shared/games/ghostburn/ladder.ts';
import { attack, type Ghostburn } from '../../../shared/games/ghostburn/schema.ts';
import { ability, ladderEnd, level, range, skill } from '../../../shared/games/ghostburn/schema/codes.ts';
import { sheet } from '../../../shared/games/ghostburn/schema/sheet.ts';
import { healthOf, hitPoints, maxHitPoints } from '../../../shared/games/ghostburn/sheet.ts';
import { TRICKS } from '../../../shared/games/ghostburn/tricks.ts';
import { ABILITY_OF, ATTITUDES, LOOK_UPS, SKILLS } from '../../../shared/games/ghostburn/vocabulary.ts';
import { builder } from '../builder.ts';
import { calculatorField } from '../calculator.ts';
import { ChanceRef } from '../chance.ts';
import { AdjustmentRef, OutcomeChanceRef, previewField } from '../features/checks.ts';
import { enumType, outputFields, outputType } from '../from-zod.ts';

previewField(ghostburn, 'previewGhostburnCheck');

builder.objectFields(outputType(sheet), (t) => ({
  hitPoints: t.int({ description: 'Hit points left.', resolve: hitPoints }),
  maxHitPoints: t.int({ description: 'Hit points when unhurt.', resolve: maxHitPoints }),
  health: t.string({
    description:
      'The state that their hit points put them in, such as Wounded. One put on by hand is under `inForce`.',
    resolve: healthOf,
  }),
  shots: t.stringList({
    description: 'The names of the guns in `firedIds` that are still on the sheet.',
    resolve: ({ firedIds, weapons }) => firedIds.flatMap((id) => findRecord(weapons, id)?.name ?? []),
  }),
}));

builder.objectField(outputType(attack), 'base', (t) =>
  t.int({
    description: 'The Minimum damage. `figures` has all three.',
    resolve: ({ figures }) => figures.minimum,
  }),
);

const OutcomeRef = enumType(
  choice('GhostburnOutcome', 'A pass counts as SUCCESS, and any failure as GLITCH.', OUTCOMES),
);

const question = object('GhostburnCheck', 'A Ghostburn check, with no session behind it.', {
  trick: maybe(name).describe('A catalogue trick by name; it brings its tags and, where fixed, its level.'),
  level: maybe(level).describe('The base level. Needed unless the trick fixes one.'),
  basic: flag().describe('Whether it is a Basic check, which passes or fails.'),
  tags: list(name, 20).describe("Tags besides the trick's. A skill or an ability counts as one."),
  bonus: whole(-99, 99).default(0).describe('Ability, skill, gear and augmentation together.'),
  range: range.default('CLOSE').describe('How far off the target is.'),
  conditions: list(name, 80).describe("The roller's conditions, by name."),
  targetConditions: list(name, 80).describe("The target's conditions, by name."),
  environment: list(environmentCondition, 20).describe('The weather and light.'),
  quickEnvironment: flag().describe(
    "One step up for any hindering environment, instead of each condition's own effect.",
  ),
  attitude: choice('GhostburnAttitude', "An NPC's stance toward one person.", ATTITUDES)
    .default('NEUTRAL')
    .describe("The target's attitude, which counts on Social tricks."),
  shift: whole(-99, 99).default(0).describe("The GM's own steps, up or down."),
  shifts: list(name, 20).describe("Codes of the trick's optional shifts that hold."),
});

const CheckRef = builder.objectRef<Plan<Ghostburn>>('GhostburnCheck').implement({
  description: 'A Ghostburn check, worked out with the default house rules.',
  fields: (t) => ({
    ...outputFields<Plan<Ghostburn>>(
      t,
      {
        level: level.describe('The level after every step.'),
        target: z.int().describe("That level's number."),
        offLadder: ladderEnd
          .nullable()
          .describe('Set when the net steps run off the ladder, so that the GM may rule.'),
      },
      ({ terms }, key) => terms[key as keyof typeof terms],
    ),
    adjustments: t.field({
      type: [AdjustmentRef],
      description: 'Each reason why it is harder or easier. One of kind FORBID would stop it in a session.',
      resolve: ({ adjustments }) => adjustments.filter(({ kind }) => kind !== 'BONUS'),
    }),
    chance: t.field({
      type: ChanceRef,
      description: 'The exact chance of one outcome.',
      args: { outcome: t.arg({ type: OutcomeRef, required: true, description: 'Which outcome.' }) },
      resolve: ({ terms }, args) =>
        odds(terms).find(({ outcome }) => outcome.code === args.outcome)?.chance ?? makeChance(0n, 1n),
    }),
    odds: t.field({
      type: [OutcomeChanceRef],
      description: 'Every outcome, worst first.',
      resolve: ({ terms }) => odds(terms),
    }),
    outcome: t.field({
      type: OutcomeRef,
      description: 'Judges faces that were rolled for it.',
      args: { faces: t.arg.intList({ required: true, description: 'Two faces, each from 1 to 10.' }) },
      resolve: (check, { faces }) => judgeFaces(check, faces).outcome.code as OutcomeCode,
    }),
  }),
});

calculatorField('ghostburnCheck', {
  game: ghostburn,
  description: 'Works out a Ghostburn check. It needs no token and stores nothing.',
  input: question,
  inputDescription: 'The check.',
  type: CheckRef,
  calculate: calculateCheck,
});

const rung = object('GhostburnRung', 'One level of the ladder.', {
  level: level.describe('The level.'),
  fadeFrom: z.int().describe('The lowest total that is a Fade. Below it is a Glitch.'),
  target: z.int().describe('The lowest total that is a Success.'),
  coolSuccessFrom: z.int().describe('The lowest total that is a Cool Success.'),
});

const skillRow = object('GhostburnSkillRow', 'A skill.', {
  skill: skill.describe('The skill.'),
  ability: ability.describe('The ability that it is rolled with.'),
});

const shift = object('GhostburnShift', "A circumstance that moves a trick's level.", {
  code: z.string().describe("For a check's `shifts`."),
  name: z.string().describe('Its name for people.'),
  steps: z.int().describe('Steps up the ladder, or down if negative.'),
});

const trick = object('GhostburnTrick', 'A trick from the catalogue.', {
  name: z.string().describe('Its name.'),
  ...skillRow.shape,
  signature: z.boolean().describe('Whether it must be learned.'),
  level: level.nullable().describe('Its base level, where that is fixed.'),
  lookUp: choice('GhostburnLookUp', 'A level that belongs to the target.', LOOK_UPS)
    .nullable()
    .describe('Where its base level comes from otherwise.'),
  tags: z.array(z.string()).describe('Its own tags.'),
  ranges: z.array(range).nullable().describe('The ranges that it works at, if it limits them.'),
  shifts: z.array(shift).describe('The optional shifts that it can take.'),
});

const injury = object('GhostburnInjuryRow', "A result of the injury roll at Death's Door.", {
  name: z.string().describe('The injury.'),
  from: z.int().describe('The lowest total.'),
  to: z.int().describe('The highest total.'),
});

const tables = object('GhostburnTables', "Ghostburn's tables. Its conditions are under `gameRules`.", {
  ladder: z.array(rung).describe('The five levels, easiest first.'),
  skills: z.array(skillRow).describe('The 15 skills.'),
  tricks: z.array(trick).describe('The 70 tricks.'),
  injuries: z.array(injury).describe('Injuries, mildest first.'),
});

const contents: z.output<typeof tables> = {
  ladder: LEVELS.map((level) => {
    const target = TARGETS[level];
    return { level, fadeFrom: target - BAND, target, coolSuccessFrom: target + BAND };
  }),
  skills: SKILLS.map((skill) => ({ skill, ability: ABILITY_OF[skill] })),
  tricks: TRICKS.map((trick) => ({ ...trick, shifts: taskOf(newCheck({ trick: trick.name }), null).shifts })),
  injuries: INJURIES.map(({ from, to, outcome }) => ({ name: outcome.name, from, to })),
};

builder.queryField('ghostburnTables', (t) =>
  t.field({
    type: outputType(tables),
    description: "Ghostburn's ladder, skills, tricks and injuries. It needs no token.",
    resolve: () => contents,
  }),
);
