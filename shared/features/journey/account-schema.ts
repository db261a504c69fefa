// The values in an advance's account of itself.
import { z } from 'zod';
import { id, object } from '../../basics/fields.ts';
import { outcome } from '../rolls/check-schema.ts';
import { distanceUnit, going, travelMode } from './plan-schema.ts';

export const minute = z.int().describe('When, in minutes on the game clock.');

export const distance = object('Distance', 'A distance along the road.', {
  leagues: z.number().describe('Its length.'),
  unit: distanceUnit.describe('What the plan measures in.'),
});

export const stage = object('Stage', 'The start of a leg.', {
  minute,
  place: z.string().describe('Where the leg before it led. Empty if that has no name.'),
  leg: z.int().describe('The leg, counted from 0.'),
  terrain: going.terrain.unwrap().describe('Its terrain.'),
  boarded: travelMode.nullable().describe('The vessel or vehicle that the party boards for it.'),
});

export const toll = object('Toll', 'How one kind of harm rose and fell.', {
  name: z.string().describe("The game's name for it, such as fatigue or frostbite."),
  singular: z.string().optional().describe('What one is called, if they are counted as injuries are.'),
  before: z.int().describe('How much there was.'),
  after: z.int().describe('How much there is.'),
  gained: z.int().describe('All that was added meanwhile, whether or not it healed again.'),
  worst: z.int().describe('The most that there was at once.'),
});

const hazard = z.string().describe("The game's code for what was tested.");

export const score = object('HazardScore', 'How the tests against one hazard went.', {
  hazard,
  passed: z.int().describe('Tests passed.'),
  failed: z.int().describe('Tests failed.'),
});

const cause = object('TestCause', 'One thing that bore on a test.', {
  source: z.string().describe('Where it comes from.'),
  effect: z.string().describe('What it does.'),
});

const setupFields = {
  hazard,
  hour: z.int().nullable().describe('Which hour of a forced march it was for.'),
  pool: z.string().describe('What was rolled.'),
  sides: z.int().describe('The sides of each die.'),
  difficulty: z.string().describe('What it was rolled against.'),
  causes: z.array(cause).describe('What made it harder or easier.'),
};

export const testRows = object('TestRows', 'Tests as rows of numbers, with what they share listed once.', {
  setups: z.array(object('TestSetup', 'A test before its dice.', setupFields)).describe('Each that occurs.'),
  outcomes: z.array(outcome).describe('Each that occurs.'),
  rows: z
    .array(z.array(z.int()))
    .describe(
      'For each test: its minute, its place in `setups` and in `outcomes`, its total, and then its faces. ' +
        'A face that was dropped is negative.',
    ),
});

export const advanceTest = object('AdvanceTest', 'A test that the server rolled as time passed.', {
  minute,
  characterId: id.describe('Whom it befell.'),
  rollerId: id.describe('Who rolled: the same character, or their healer.'),
  rollerName: z.string().describe("The roller's name at the time."),
  label: z.string().describe('What it was for, in words.'),
  ...setupFields,
  faces: z.array(z.int()).describe('What the dice showed.'),
  kept: z.array(z.boolean()).describe('For each face, whether it counted.'),
  total: z.int().nullable().describe('Null when nothing was rolled.'),
  outcome: outcome.describe('How it turned out.'),
});

export type Distance = z.output<typeof distance>;
export type Stage = z.output<typeof stage>;
export type Toll = z.output<typeof toll>;
export type Score = z.output<typeof score>;
export type TestRows = z.output<typeof testRows>;
export type TestSetup = TestRows['setups'][number];
export type AdvanceTest = z.output<typeof advanceTest>;
