// The Chronicle System in the API: its preview, its calculators and its tables.
import { z } from 'zod';
import { object } from '../../../shared/basics/fields.ts';
import { outcome, type Settled, type Verdict } from '../../../shared/features/rolls/check-schema.ts';
import { ABILITIES, SPECIALTIES } from '../../../shared/games/chronicle/abilities.ts';
import { chronicleTest, judgeFaces } from '../../../shared/games/chronicle/calculator.ts';
import { chronicle } from '../../../shared/games/chronicle/game.ts';
import { fall } from '../../../shared/games/chronicle/hazards/fall.ts';
import { oddsOfRank } from '../../../shared/games/chronicle/odds-table.ts';
import { chanceOfSuccess, odds } from '../../../shared/games/chronicle/outcomes.ts';
import { difficulty, poolFields, underPressure } from '../../../shared/games/chronicle/schema/test.ts';
import {
  automaticUpTo,
  DEGREES,
  DIFFICULTIES,
  DISPOSITIONS,
  minimumRank,
  RANKS,
} from '../../../shared/games/chronicle/tables.ts';
import type { Terms } from '../../../shared/games/chronicle/types.ts';
import { builder } from '../builder.ts';
import { calculatorField } from '../calculator.ts';
import { ChanceRef } from '../chance.ts';
import type { Context } from '../context.ts';
import { outputFields, outputType } from '../from-zod.ts';
import { previewField, OutcomeChanceRef } from '../features/checks.ts';
import { allowanceOf } from '../features/rolls.ts';

previewField(chronicle, 'previewChronicleTest');

const testNumbers = object('ChronicleTest', 'A Chronicle System test, from bare numbers.', {
  ...poolFields,
  difficulty: difficulty.describe('The number to reach.'),
  underPressure,
});

/** The work of counting a pool grows with the square of its dice. */
const WORK_PER_SQUARED_DIE = 1_500;

function afford({ dice, terms }: Settled<Terms>, context: Context): Terms {
  allowanceOf(context)(WORK_PER_SQUARED_DIE * dice.count ** 2);
  return terms;
}

const ResultRef = builder.objectRef<Verdict & { kept: boolean[] }>('ChronicleResult').implement({
  description: 'How some faces turn out. `degrees` is 0 on a failure.',
  fields: (t) => ({
    total: t.int({
      description: 'The kept dice and the modifier; 0 if no die is kept.',
      resolve: ({ total }) => total ?? 0,
    }),
    degrees: t.int({
      description: 'Degrees of success, from 0 to 4.',
      resolve: ({ outcome }) => outcome.degrees,
    }),
    outcome: t.expose('outcome', {
      type: outputType(outcome),
      description: 'The outcome, such as a critical failure.',
    }),
    kept: t.exposeBooleanList('kept', { description: 'Whether each face counts.' }),
  }),
});

const TestRef = builder.objectRef<Settled<Terms>>('ChronicleTest').implement({
  description: 'A Chronicle System test, worked out with the default house rules.',
  fields: (t) => ({
    pool: t.exposeString('pool', { description: 'What is rolled, once bonus dice are capped.' }),
    minimumRank: t.int({
      description: 'The lowest rank whose unmodified dice can reach the difficulty.',
      resolve: ({ terms }) => terms.minimumRank,
    }),
    automatic: t.boolean({
      description: 'Whether the test may be passed without rolling.',
      resolve: ({ terms }) => terms.automatic,
    }),
    success: t.field({
      type: ChanceRef,
      description: 'The chance of success if it is rolled.',
      resolve: (test, _args, context) => chanceOfSuccess(afford(test, context)),
    }),
    odds: t.field({
      type: [OutcomeChanceRef],
      description: 'Every outcome, worst first.',
      resolve: (test, _args, context) => odds(afford(test, context)),
    }),
    result: t.field({
      type: ResultRef,
      description: 'Judges faces that were rolled for it.',
      args: { faces: t.arg.intList({ required: true, description: 'One for each test die and bonus die.' }) },
      resolve: (test, { faces }) => judgeFaces(test, faces),
    }),
  }),
});

calculatorField('chronicleTest', {
  game: chronicle,
  description: 'Works out a Chronicle System test. It needs no token and stores nothing.',
  input: testNumbers,
  inputDescription: 'The test.',
  type: TestRef,
  calculate: chronicleTest,
});

const rows = <Shape extends z.ZodRawShape>(name: string, description: string, shape: Shape) =>
  z.array(object(name, description, shape));

const OddsRef = builder.objectRef<ReturnType<typeof oddsOfRank>[number]>('ChronicleOddsCell').implement({
  description: "A rank's chance against one difficulty.",
  fields: (t) => ({
    difficulty: t.exposeInt('difficulty', { description: 'The number to reach.' }),
    chance: t.expose('chance', { type: ChanceRef, description: 'With no other dice or modifier.' }),
  }),
});

const ranks = RANKS.map((rank) => ({ rank, odds: oddsOfRank(rank) }));

const RankRef = builder.objectRef<(typeof ranks)[number]>('ChronicleRankRow').implement({
  description: 'What one rank can do.',
  fields: (t) => ({
    rank: t.exposeInt('rank', { description: 'The rank.' }),
    automaticUpTo: t.int({
      nullable: true,
      description: 'The highest difficulty that it passes without a roll, if any.',
      args: {
        underPressure: t.arg.boolean({
          required: true,
          defaultValue: true,
          description: 'Whether there is pressure.',
        }),
      },
      resolve: ({ rank }, { underPressure }) => automaticUpTo(rank, underPressure),
    }),
    odds: t.expose('odds', { type: [OddsRef], description: 'Its chances from Easy to Heroic.' }),
  }),
});

const plainTables = {
  abilities: rows('ChronicleAbilityRow', 'An ability.', {
    name: z.string().describe('Its name.'),
    specialties: z.array(z.string()).describe('Its usual specialties.'),
  }).describe('The 19 abilities.'),
  difficulties: rows('ChronicleDifficultyRow', 'A step of difficulty.', {
    name: z.string().describe('Its name.'),
    target: z.int().describe('The number to reach.'),
    minimumRank: z.int().describe('The lowest rank whose unmodified dice can reach it.'),
  }).describe('The difficulties, easiest first.'),
  degrees: rows('ChronicleDegreeRow', 'A degree of success.', {
    degrees: z.int().describe('How many degrees.'),
    name: z.string().describe('Its name.'),
    margin: z.int().describe('The least margin that earns it.'),
  }).describe('The degrees of success.'),
  dispositions: rows('ChronicleDispositionRow', 'A disposition.', {
    code: z.string().describe('For `setAttitude`.'),
    rating: z.int().describe('Taken off influence that its holder receives.'),
    deception: z.int().describe("Added to its holder's Deception results."),
    persuasion: z.int().describe("Added to its holder's Persuasion results."),
  }).describe('The dispositions, warmest first.'),
};

const tables = {
  abilities: ABILITIES.map((name) => ({ name, specialties: SPECIALTIES[name] })),
  difficulties: DIFFICULTIES.map((row) => ({ ...row, minimumRank: minimumRank(row.target) })),
  degrees: DEGREES,
  dispositions: DISPOSITIONS,
  ranks,
};

const TablesRef = builder.objectRef<typeof tables>('ChronicleTables').implement({
  description: "The Chronicle System's tables for tests and intrigue.",
  fields: (t) => ({
    ...outputFields(t, plainTables),
    ranks: t.expose('ranks', {
      type: [RankRef],
      description: 'Automatic success and odds, for ranks 1 to 10.',
    }),
  }),
});

builder.queryField('chronicleTables', (t) =>
  t.field({
    type: TablesRef,
    description: "The Chronicle System's tables. It needs no token.",
    resolve: () => tables,
  }),
);

const fallRow = object(
  'Fall',
  "The table's row, before armour, caps or tests. `woundDice` d6 are added to `wounds`.",
  {
    damage: z.int().describe('Damage to Health.'),
    injuries: z.int().describe('Injuries.'),
    wounds: z.int().describe('Wounds.'),
    woundDice: z.int().describe('How many d6 of further wounds.'),
  },
);

builder.queryField('fall', (t) =>
  t.field({
    type: outputType(fallRow),
    description: 'The harm of a fall in the Chronicle System. It needs no token.',
    args: { yards: t.arg.float({ required: true, description: 'The height, which is rounded down.' }) },
    resolve: (_root, { yards }) => fall(yards),
  }),
);
