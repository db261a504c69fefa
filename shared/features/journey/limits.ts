export const JOURNEY_LIMITS = {
  legs: 500,
  travellers: 50,
  legLeagues: 10_000,
  /** From the present to arrival. */
  journeyDays: 3_650,
  hoursPerDay: 20,
  advanceDays: 366,
  forecastDays: 366,
  presets: 50,
  leastWind: 0.05,
  greatestWind: 4,
  /** An advance stops early once it has made this many tests, or counted time for a character this often. */
  testsPerAdvance: 5_000,
  spansPerAdvance: 50_000,
  /** How many of the latest tests keep their dice for going over the same hours again. */
  rememberedTests: 10_000,
  /** Travellers times days, for one estimate of risk. */
  riskTravellerDays: 3_000,
  /** The work of one estimate: see `Effort`. */
  riskSteps: 25_000_000,
} as const;

/** How long the clock runs in search of something to stop for. */
export const QUIET_DAYS = 30;
