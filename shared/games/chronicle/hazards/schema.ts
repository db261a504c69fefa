import { z } from 'zod';
import { object, whole } from '../../../basics/fields.ts';
import { called } from '../../../engine/edits/fields.ts';
import { looseRef } from '../../../engine/references.ts';
import { activity } from '../../../features/journey/schema.ts';
import { DEFAULT_HAZARD_RULES as usual, HIGHEST_LEVEL } from './harm.ts';

export const level = whole(0, HIGHEST_LEVEL);
const minutes = z.int().min(0);

const convalescence = object('Convalescence', 'Progress towards a recovery test.', {
  minutes: minutes.describe('Time since the last test.'),
  activity: activity.describe('The most demanding activity in that time.'),
});

const tallies = object('HazardTallies', 'Time counted towards the next tests and recoveries, in minutes.', {
  exposure: minutes.describe('Unbroken time in harsh weather. Extreme weather counts four times over.'),
  rest: minutes.describe('Unbroken rest since fatigue last eased.'),
  shelter: minutes.describe('Unbroken time in shelter, up to a week.'),
  injuries: convalescence.describe('Towards the next test to heal injuries.'),
  wounds: convalescence.describe('Towards the next test to heal wounds.'),
});

export const harm = object('Harm', 'What weather has done to a character, and how their healing stands.', {
  sunburn: level.describe('The level of sunburn, 0 to 3.'),
  frostbite: level.describe('The level of frostbite, 0 to 3.'),
  worstSunburn: level.describe('The worst sunburn ever suffered. Levels 2 and 3 leave permanent penalties.'),
  blisteredUntil: minutes
    .nullable()
    .describe('When the timed penalties of sunburn 2 end, on the game clock.'),
  healerId: looseRef('characters').describe("Who makes this character's recovery tests for them."),
  tallies: tallies.describe('Time counted towards the next tests and recoveries.'),
});

const difficulty = whole(0, 30);

/** Fields of the game's house rules. */
export const hazardRules = {
  harshDifficulty: called(
    'The test in harsh weather',
    difficulty.default(usual.harshDifficulty).describe('The test in harsh weather, every 4 hours.'),
  ),
  extremeDifficulty: called(
    'The test in extreme weather',
    difficulty.default(usual.extremeDifficulty).describe('The test in extreme weather, every hour.'),
  ),
  forcedMarchDifficulty: called(
    'The test for the first hour of a forced march',
    difficulty
      .default(usual.forcedMarchDifficulty)
      .describe('The test for the first hour past a travel limit. Each further hour adds 3.'),
  ),
  restHours: called(
    'Hours of rest that remove one fatigue',
    whole(1, 24).default(usual.restHours).describe('Hours of rest that remove one fatigue.'),
  ),
};

export type Tallies = z.output<typeof tallies>;
export type Harm = z.output<typeof harm>;
export type HazardRules = z.output<z.ZodObject<typeof hazardRules>>;
