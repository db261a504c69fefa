import { z } from 'zod';
import { records, value } from '../../engine/part.ts';
import { byField, ONLY_GMS, OPEN, seenBy, type Secrecy } from '../../engine/secrecy.ts';
import type { PlainParts } from '../../engine/state.ts';
import { isGm } from '../../engine/viewer.ts';
import { parseRatio, toFloat } from './covered.ts';
import { DEFAULT_TRAVEL_RULES } from './defaults.ts';
import { travelRules, type JourneyPlan, type Leg } from './plan-schema.ts';
import {
  advance,
  forecastDay,
  forecastSource,
  hazardDice,
  journeyUnderWay,
  lastMarch,
  pausedAdvance,
  weatherPreset,
  type Advance,
  type ForecastSource,
  type HazardDice,
  type Journey,
  type LastMarch,
  type WeatherPreset,
} from './schema.ts';
import { fromLeagues } from './units.ts';

declare module '../../engine/state.ts' {
  interface PlainParts {
    journey: Journey | null;
    travelRules: z.output<typeof travelRules>;
    forecast: z.output<typeof forecastDay>[];
    forecastSource: ForecastSource | null;
    lastMarch: LastMarch | null;
    weatherPresets: WeatherPreset[];
  }
  interface Parts {
    advance: Advance | null;
    hazardDice: HazardDice[];
  }
  interface ViewParts {
    advance: Pick<Advance, 'seq'> | null;
    journeysHarm: boolean;
  }
}

/** The legs behind the party. The present one ends where they stand, and its name may say where it leads. */
function legsTravelled({ plan, progress }: Journey): Leg[] {
  const behind = plan.legs.slice(0, progress.leg);
  const present = plan.legs[progress.leg];
  if (!present) return behind;
  const distance = fromLeagues(toFloat(parseRatio(progress.covered)), present.unit);
  return [...behind, { ...present, name: '', distance }];
}

const FOR_GMS = seenBy(ONLY_GMS);

const planSecrecy: Secrecy<JourneyPlan, Journey> = (plan, journey, { viewer }) =>
  journey.roadHidden && !isGm(viewer) ? { ...plan, legs: legsTravelled(journey) } : plan;

export const journeyParts = {
  journey: value<Journey | null>({
    schema: journeyUnderWay.nullable().describe('The present journey.'),
    initial: null,
    secrecy: byField<Journey>({
      plan: planSecrecy,
      progress: OPEN,
      waypoints: OPEN,
      roadHidden: OPEN,
      startedAt: OPEN,
      arrivedAt: OPEN,
    }),
  }),
  travelRules: value<PlainParts['travelRules']>({
    schema: travelRules.describe('House rules for travel and the clock.'),
    initial: DEFAULT_TRAVEL_RULES,
    secrecy: OPEN,
  }),
  forecast: value<PlainParts['forecast']>({
    schema: z.array(forecastDay).describe('The weather to come. Empty unless the viewer is a GM.'),
    initial: [],
    secrecy: seenBy(ONLY_GMS, []),
  }),
  forecastSource: value<ForecastSource | null>({
    schema: forecastSource
      .nullable()
      .describe('What the latest forecast was made from. Null unless the viewer is a GM.'),
    initial: null,
    secrecy: FOR_GMS,
  }),
  lastMarch: value<LastMarch | null>({
    schema: lastMarch
      .nullable()
      .describe('It counts if any of them set out again. Null unless the viewer is a GM.'),
    initial: null,
    secrecy: FOR_GMS,
  }),
  weatherPresets: records<WeatherPreset>({
    schema: z.array(weatherPreset).describe('Saved environments. Empty unless the viewer is a GM.'),
    knownTo: ONLY_GMS,
    fields: { id: OPEN, name: OPEN, environment: OPEN },
  }),
  advance: value<Advance | null>({
    schema: advance.nullable(),
    initial: null,
    secrecy: byField<Advance>({
      seq: OPEN,
      from: FOR_GMS,
      fromLeagues: FOR_GMS,
      until: FOR_GMS,
      stopsAt: FOR_GMS,
      activity: FOR_GMS,
      sheltered: FOR_GMS,
      askPlayers: FOR_GMS,
      stopped: FOR_GMS,
      spells: FOR_GMS,
      tests: FOR_GMS,
      asked: FOR_GMS,
    }),
    called: () => 'the paused clock',
    view: {
      schema: pausedAdvance.nullable().describe('Set while the clock waits for rolls.'),
      from: (seen) => seen && { seq: seen.seq },
    },
  }),
  hazardDice: records<HazardDice>({
    schema: z.array(hazardDice),
    knownTo: ONLY_GMS,
    fields: { id: OPEN, faces: OPEN },
    view: null,
    neverUndone: true,
  }),
};
