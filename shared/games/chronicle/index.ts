export { ABILITIES, SPECIALTIES, type Ability } from './abilities.ts';
export { chronicleTest, judgeFaces, type TestNumbers } from './calculator.ts';
export { choose } from './choices.ts';
export { fall, type Fall, type HeightUnit } from './hazards/fall.ts';
export { harmPenalties } from './hazards/harm.ts';
export { afterHit, tradesFor, type Trade } from './hits.ts';
export { oddsOfRank } from './odds-table.ts';
export { chanceOfSuccess } from './outcomes.ts';
export { chronicleRules } from './rules.ts';
export { combatDefense, intrigueDefense, maxComposure, maxHealth, passiveResult, rankOf } from './sheet.ts';
export {
  assistanceOf,
  automaticUpTo,
  DEGREES,
  degreesOf,
  DIFFICULTIES,
  DISPOSITIONS,
  minimumRank,
} from './tables.ts';
export type { Choice, HouseRules, Sheet, Terms } from './types.ts';
