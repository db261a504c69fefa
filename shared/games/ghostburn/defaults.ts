// The schema's defaults again, for the browser, which does not load the schema.
import type { Check, HouseRules, Readings } from './schema.ts';

export const newCheck = (parts: Partial<Check> = {}): Check => ({
  kind: 'TRICK',
  trick: null,
  skill: null,
  ability: null,
  level: null,
  tags: [],
  range: null,
  weapon: null,
  shifts: [],
  decideOffLadder: false,
  ruling: null,
  twoTargets: false,
  withoutThreat: false,
  ...parts,
});

export const DEFAULT_RULES: HouseRules = {
  quickEnvironment: false,
  woundsPhysicalOnly: false,
  decideOffLadder: false,
  basicPassesOnFade: false,
  doubleTensFinal: false,
  fadeDealsMinimum: false,
  countActions: true,
};

export const HOUSE_RULES = Object.keys(DEFAULT_RULES) as (keyof HouseRules)[];

/** Those of a check that has no table behind it. */
export const NO_READINGS: Readings = {
  roller: null,
  turn: null,
  targetLevel: null,
  attitude: null,
  weather: [],
  weatherBetween: [],
  rules: [],
};
