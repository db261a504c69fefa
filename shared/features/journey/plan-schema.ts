import { z } from 'zod';
import { choice, flag, label, maybe, name, object, whole } from '../../basics/fields.ts';
import { looseRef, ref } from '../../engine/references.ts';
import { DEFAULT_TRAVEL_RULES, LEG_DEFAULTS, PLAN_DEFAULTS } from './defaults.ts';
import { JOURNEY_LIMITS } from './limits.ts';
import { BURDENS, PATHS, TERRAINS, TRAVEL_MODES } from './tables.ts';
import { DISTANCE_UNITS } from './units.ts';

export const travelMode = choice(
  'TravelMode',
  'On foot, on horseback, afloat or in a road vehicle, and at what pace. Vehicle speeds are a house rule.',
  TRAVEL_MODES,
);
export const burden = choice(
  'Burden',
  'A moderate load multiplies speed by 3/4, a heavy one by 1/2.',
  BURDENS,
);

export const distanceUnit = choice('DistanceUnit', 'A league is three miles.', DISTANCE_UNITS);

export const going = {
  terrain: choice('Terrain', 'The ground that is crossed.', TERRAINS)
    .default(LEG_DEFAULTS.terrain)
    .describe('Ignored afloat.'),
  path: choice('Path', 'What there is to follow.', PATHS)
    .default(LEG_DEFAULTS.path)
    .describe('Ignored afloat.'),
  burden: burden.default(LEG_DEFAULTS.burden).describe('The load. Ignored afloat.'),
};

const leg = object('Leg', 'A part of a journey over one kind of ground, in one way.', {
  name: label.default('').describe('Such as where it leads.'),
  distance: z.number().describe(`Above 0, and at most ${JOURNEY_LIMITS.legLeagues} leagues.`),
  unit: distanceUnit.default(LEG_DEFAULTS.unit).describe('What `distance` is in.'),
  mode: travelMode.default(LEG_DEFAULTS.mode).describe('How the party travels.'),
  ...going,
  wind: z
    .number()
    .min(JOURNEY_LIMITS.leastWind)
    .max(JOURNEY_LIMITS.greatestWind)
    .multipleOf(0.01)
    .default(1)
    .describe("Multiplies a ship's speed."),
});

/** Why a character whom a journey or a paused advance names can't be deleted. */
export const ON_A_JOURNEY = {
  refuse:
    'is part of a journey. Archive them instead, or delete them once they are off its plan or it has ended.',
};

export const traveller = object('Traveller', 'A member of the party.', {
  characterId: ref('characters', ON_A_JOURNEY).describe('Who it is.'),
  mode: maybe(travelMode).describe("Their own way of travelling on land, if it is not each leg's."),
  burden: burden.default('NONE').describe("Their own load. The heavier of this and the leg's counts."),
  mountId: looseRef('characters', ON_A_JOURNEY)
    .default(null)
    .describe('The character that they ride, which makes their forced-march tests.'),
  equipped: flag(true).describe('Whether they have the clothing and water that the weather calls for.'),
});

export const journeyPlan = object('JourneyPlan', 'Who goes where, and how hard they press.', {
  name: name
    .default(PLAN_DEFAULTS.name)
    .describe(
      `What the table calls it. Left as "${PLAN_DEFAULTS.name}", it is shown as its last leg's name unless the road is hidden.`,
    ),
  party: z.array(traveller).max(JOURNEY_LIMITS.travellers).describe('Who goes. The slowest sets the speed.'),
  legs: z.array(leg).max(JOURNEY_LIMITS.legs).describe('The route, in order.'),
  setOutHour: whole(0, 23).default(PLAN_DEFAULTS.setOutHour).describe('When camp is struck each day.'),
  hoursPerDay: maybe(whole(1, JOURNEY_LIMITS.hoursPerDay)).describe(
    'Hours on the move each day. Null is the usual day; more is a forced march.',
  ),
  holdPace: flag().describe('Whether to keep a fast pace past its limit, with tests, rather than slow down.'),
  shelteredCamps: flag(true).describe('Whether camps keep off heat and cold.'),
});

export const progress = object('JourneyProgress', 'How far a party has come, and how its day has gone.', {
  leg: z.int().describe('The present leg, counted from 0. It equals the number of legs on arrival.'),
  covered: z
    .string()
    .regex(/^\d+(\/[1-9]\d*)?$/)
    .describe('Leagues covered on that leg, as an exact fraction such as `27/16`.'),
  marched: z.int().describe('Minutes on the move since the last full rest.'),
  paces: z
    .array(
      object('PaceUsed', 'Time spent today at a pace that has a limit.', {
        mode: travelMode.describe('The pace.'),
        minutes: z.int().describe('The time.'),
      }),
    )
    .describe('Time at each limited pace.'),
  strained: z.int().describe('Minutes past a limit today.'),
  overtime: z.int().describe("Minutes that the GM added to today's march."),
  rested: z.int().describe('Minutes since the party last marched, up to a full rest.'),
  campUntil: z.int().nullable().describe('While in camp, the minute at which it is struck.'),
});

const usual = DEFAULT_TRAVEL_RULES;
const hours = (initial: number) => whole(1, JOURNEY_LIMITS.hoursPerDay).default(initial);

export const travelRules = object('TravelRules', 'House rules for travel and the clock.', {
  dayHours: hours(usual.dayHours).describe("Hours in a day's march."),
  sprintHours: hours(usual.sprintHours).describe('Hours a day of running or galloping.'),
  briskHours: hours(usual.briskHours).describe('Hours a day of hustling or cantering.'),
  dawnHour: whole(0, 11).default(usual.dawnHour).describe('When day breaks.'),
  duskHour: whole(12, 23).default(usual.duskHour).describe('When night falls.'),
  nightfall: flag(usual.nightfall).describe('Whether nightfall brings darkness.'),
  askPlayers: flag(usual.askPlayers).describe(
    'Whether players are asked to roll the tests that passing time calls for. If not, the server rolls.',
  ),
});

export type Leg = z.output<typeof leg>;
export type Traveller = z.output<typeof traveller>;
export type JourneyPlan = z.output<typeof journeyPlan>;
export type Progress = z.output<typeof progress>;
export type TravelRules = z.output<typeof travelRules>;
