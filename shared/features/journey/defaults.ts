import type { JourneyPlan, Leg, Progress, Traveller } from './plan-schema.ts';

export const DEFAULT_TRAVEL_RULES = {
  dayHours: 8,
  sprintHours: 1,
  briskHours: 4,
  dawnHour: 6,
  duskHour: 20,
  nightfall: true,
  askPlayers: false,
};

export const LEG_DEFAULTS = {
  name: '',
  unit: 'LEAGUES',
  terrain: 'PLAINS',
  path: 'ROAD',
  mode: 'WALKING',
  burden: 'NONE',
  wind: 1,
} as const;

export const TRAVELLER_DEFAULTS = { mode: null, burden: 'NONE', mountId: null, equipped: true } as const;

export const PLAN_DEFAULTS = {
  name: 'The journey',
  setOutHour: 8,
  hoursPerDay: null,
  holdPace: false,
  shelteredCamps: true,
};

/** The day's tallies after a night's rest. */
export const FRESH_DAY = { marched: 0, paces: [], strained: 0, overtime: 0 };

export const SETTING_OUT: Progress = { leg: 0, covered: '0', rested: 0, campUntil: null, ...FRESH_DAY };

export type Sketch = Partial<Omit<JourneyPlan, 'party' | 'legs'>> & {
  party: (Partial<Traveller> & Pick<Traveller, 'characterId'>)[];
  legs: (Partial<Leg> & Pick<Leg, 'distance'>)[];
};

/** Fills in what a plan leaves out. */
export const completePlan = (sketch: Sketch): JourneyPlan => ({
  ...PLAN_DEFAULTS,
  ...sketch,
  party: sketch.party.map((traveller) => ({ ...TRAVELLER_DEFAULTS, ...traveller })),
  legs: sketch.legs.map((leg) => ({ ...LEG_DEFAULTS, ...leg })),
});
