// The schema's defaults again, for the browser, which does not load the schema.
import type { Check, HouseRules } from './schema.ts';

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
