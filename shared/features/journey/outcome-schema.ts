// What is worked out from a plan: its speeds, itinerary and risk.
import { z } from 'zod';
import { id, object } from '../../basics/fields.ts';
import { travelMode } from './plan-schema.ts';
import { weather } from './schema.ts';

const minute = (meaning: string) => z.int().describe(`${meaning}, in minutes on the game clock.`);

const speedFactor = object('SpeedFactor', 'One of the figures that multiply to a speed.', {
  source: z.string().describe('Where it comes from.'),
  value: z.number().describe('Leagues an hour for the first factor; a multiplier for the others.'),
});

const speed = {
  leaguesPerHour: z.number().describe('The speed.'),
  factors: z.array(speedFactor).describe('What multiplies to it.'),
};

export const travel = object('Travel', '`hours` counts time on the move, without rests.', {
  ...speed,
  hours: z.number().describe('Time on the move, without rests or pace limits.'),
});

export const legSpeed = object('LegSpeed', "A fresh party's speed on one leg, in the present weather.", {
  ...speed,
  leagues: z.number().describe("The leg's length."),
  slowestId: id.nullable().describe('The traveller who holds the others back, if one does.'),
});

const march = object('March', 'Unbroken travel on one leg at one pace.', {
  from: minute('Its start'),
  to: minute('Its end'),
  leg: z.int().describe('The leg, counted from 0.'),
  mode: travelMode.describe("The slowest member's pace."),
  leagues: z.number().describe('The distance covered.'),
  slowed: z.boolean().describe('Whether a pace limit made the party slower than planned.'),
  forced: z
    .boolean()
    .describe("Whether someone is past the day's march, or the limit of a hustle or canter."),
});

const camp = object('Camp', "A rest between two days' marches.", {
  from: minute('When it is made'),
  until: minute('When it is struck'),
  at: z.number().describe('Leagues from the start.'),
});

const forcedHours = z
  .int()
  .describe('Whole hours past a limit. Each calls for a test, in a game that has one.');

const itineraryDay = object('ItineraryDay', 'A day on which the party travels.', {
  day: z.int().describe('The day on the game clock.'),
  leagues: z.number().describe('The distance covered.'),
  reached: z.number().describe("Leagues from the start at which the day's travel ends."),
  marches: z.array(march).describe('The travel, in order.'),
  camp: camp.nullable().describe('The camp that follows.'),
  forcedHours,
  weather: weather.describe('The weather as the party sets out.'),
});

export const itinerary = object('Itinerary', 'The rest of a journey, if all goes to plan.', {
  days: z.array(itineraryDay).describe('Day by day.'),
  arrival: minute('The arrival')
    .nullable()
    .describe('On the game clock. Null if the weather stops all travel.'),
  leagues: z.number().describe('The distance still to go.'),
  movingMinutes: z.int().describe('Time on the move.'),
  camps: z.int().describe('How many camps are made.'),
  forcedHours,
  sprintHours: z
    .int()
    .describe('Whole hours of running or galloping. Each calls for a test, in a game that has one.'),
});

const danger = object('Danger', 'One way in which a journey may harm a traveller.', {
  name: z.string().describe('Such as Sunburnt.'),
  chance: z.number().describe('Worked out, not sampled. It is 0 or 1 only when that is certain.'),
  worsens: z.number().describe('The chance that this harm ends up worse than it is now.'),
});

export const risk = object('JourneyRisk', "Each traveller's chance of arriving harmed.", {
  travellers: z
    .array(
      object('TravellerRisk', 'The risk to one traveller or mount.', {
        characterId: id.describe('Who it is.'),
        dangers: z.array(danger).describe('The chance of each harm.'),
      }),
    )
    .describe("In the party's order."),
  assumptions: z.array(z.string()).describe('What the figures take for granted.'),
});

const mending = object('Mending', 'A harm that time will heal or call a test for, if nothing worsens it.', {
  characterId: id.describe('Who has it.'),
  text: z.string().describe('What happens, such as "Frostbite heals".'),
  at: minute('When').nullable().describe('On the game clock. Null if time spent this way does not heal it.'),
});

export const restOutlook = object('RestOutlook', 'What passing time would heal, and what it risks.', {
  mending: z.array(mending).describe('What heals and when, were the time to go on for long enough.'),
  risk: risk.describe('The chance of each harm when the time is up.'),
});

export type Mending = z.output<typeof mending>;
export type RestOutlook = z.output<typeof restOutlook>;
export type SpeedFactor = z.output<typeof speedFactor>;
export type Travel = z.output<typeof travel>;
export type LegSpeed = z.output<typeof legSpeed>;
export type March = z.output<typeof march>;
export type ItineraryDay = z.output<typeof itineraryDay>;
export type Itinerary = z.output<typeof itinerary>;
export type Danger = z.output<typeof danger>;
export type Risk = z.output<typeof risk>;
