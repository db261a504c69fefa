// The parts of a session that the clock, the weather and journeys keep, and the views of them.
import { z } from 'zod';
import { choice, flag, id, list, name, object, whole } from '../../basics/fields.ts';
import { ref } from '../../engine/references.ts';
import { chosenCheck } from '../rolls/check-schema.ts';
import { environment, temperature } from '../weather/schema.ts';
import { ACTIVITIES } from './circumstances.ts';
import { CLIMATES, SEASONS } from './forecast.ts';
import { JOURNEY_LIMITS } from './limits.ts';
import { journeyPlan, ON_A_JOURNEY, progress } from './plan-schema.ts';
import { SKY_CONDITIONS, SPELL_WEATHERS } from './weather.ts';

export const activity = choice('Activity', 'How hard someone works while time passes.', ACTIVITIES);

export const skyCondition = choice('SkyCondition', 'What weather can bring.', SKY_CONDITIONS);

const weatherFields = {
  conditions: list(skyCondition, 20).describe('Rain, fog and wind.'),
  temperature: environment.shape.temperature,
  travelMultiplier: environment.shape.travelMultiplier,
};

export const weather = object('Weather', 'The environment without its light and shelter.', weatherFields);

export const forecastDay = object('ForecastDay', 'The weather from one dawn to the next.', {
  day: whole(0, 10_000_000).describe('The day on the game clock.'),
  ...weatherFields,
  nightTemperature: temperature.default('MILD').describe('The temperature from dusk.'),
});

export const forecastSource = object('ForecastSource', 'What a forecast was made from.', {
  climate: choice('Climate', 'The kind of country.', CLIMATES).describe('Where the party is.'),
  season: choice('Season', 'The time of year.', SEASONS).describe('When it is.'),
});

export const forecastFields = {
  ...forecastSource.shape,
  days: whole(1, JOURNEY_LIMITS.forecastDays).default(30).describe('How many days it covers.'),
  startNow: flag().describe('Whether its first day takes effect at once, rather than at the next dawn.'),
};

export const forecastOrder = object('ForecastOrder', 'A forecast that can be tried before it is made.', {
  ...forecastFields,
  seed: whole(0, 2 ** 31 - 1).describe('Any number. The same one gives the same weather.'),
});

export const lastMarch = object(
  'LastMarch',
  "The day's march of a party whose journey is over, until it has rested.",
  {
    characterIds: z.array(ref('characters')).describe('Who marched.'),
    endedAt: z.int().describe('The minute on the game clock at which the journey ended.'),
    ...progress.pick({ marched: true, paces: true, strained: true, rested: true }).shape,
  },
);

const waypoint = object('Waypoint', "Where a day's travel ended.", {
  id: id.describe('Tells it from the others.'),
  day: z.int().describe('The day on the game clock.'),
  at: z.number().describe('Leagues from the start.'),
  camped: z.boolean().describe('False at sea and on arrival.'),
  weather: weather.describe('The weather on the way.'),
});

export const journeyUnderWay = object('Journey', 'A journey under way, or just finished.', {
  plan: journeyPlan.describe('While the road ahead is hidden, players get only the part already travelled.'),
  progress: progress.describe('Where the party is.'),
  waypoints: z.array(waypoint).describe('The days behind it.'),
  roadHidden: z.boolean().describe('Whether only GMs see the road ahead.'),
  startedAt: z.int().describe('The minute on the game clock at which it began.'),
  arrivedAt: z.int().nullable().describe('The minute at which it ended.'),
});

export const weatherPreset = object('WeatherPreset', 'A saved environment.', {
  id: id.describe("The preset's id."),
  name: name.describe('Its name.'),
  environment: environment.describe('What it sets.'),
});

export const spell = object('WeatherSpell', 'How long one kind of weather held, in all.', {
  weather: choice('SpellWeather', 'Any weather but clear and mild.', SPELL_WEATHERS).describe('Which.'),
  minutes: z.int().describe('How long.'),
});

const hazardTest = z.object({
  characterId: ref('characters', ON_A_JOURNEY),
  /** Someone else, when a healer rolls. */
  rollerId: ref('characters', ON_A_JOURNEY),
  /** The game's code for it. It also tells a character's tests in one hour apart, for remembered dice. */
  hazard: z.string(),
  /** Which hour of a forced march it is for. */
  hour: z.int().nullable(),
  check: chosenCheck,
});

/** An advance of the clock that is waiting for rolls. */
export const advance = z.object({
  /** The entry that began it. */
  seq: z.int(),
  from: z.int(),
  fromLeagues: z.number(),
  until: z.int(),
  stopsAt: z.enum(['CAMP', 'EVENT']).nullable(),
  /** Null while the party travels. */
  activity: activity.nullable(),
  sheltered: z.boolean(),
  askPlayers: z.boolean(),
  /** Whether it ends as soon as the tests are made. */
  stopped: z.boolean(),
  /** The weather since it began. */
  spells: z.array(spell),
  tests: z.array(hazardTest),
  asked: z.array(z.object({ requestId: ref('requests', 'KEEP'), test: hazardTest })),
});

export const pausedAdvance = object('PausedAdvance', 'An advance of the clock that is waiting for rolls.', {
  seq: z.int().describe('The entry that began it.'),
});

/** The faces that one recent entry rolled for the clock, by hour, character and test. Undo leaves them be. */
export const hazardDice = z.object({ id, faces: z.array(z.tuple([z.string(), z.string()])) });

export type ForecastSource = z.output<typeof forecastSource>;
export type WeatherPreset = z.output<typeof weatherPreset>;
export type HazardDice = z.output<typeof hazardDice>;
export type Journey = z.output<typeof journeyUnderWay>;
export type ForecastOrder = z.output<typeof forecastOrder>;
export type LastMarch = z.output<typeof lastMarch>;
export type Waypoint = z.output<typeof waypoint>;
export type Advance = z.output<typeof advance>;
export type HazardTest<Check = unknown> = Omit<z.output<typeof hazardTest>, 'check'> & { check: Check };
