// Ghostburn's part of the public rules package.
export { calculateCheck, judgeFaces, type CheckQuestion } from './calculator.ts';
export { odds } from './check/outcomes.ts';
export { CONDITIONS } from './conditions.ts';
export { bandOf, climb, LEVELS, OUTCOMES, TARGETS, type Level, type OutcomeCode } from './ladder.ts';
export { ghostburnRules } from './rules.ts';
export type { Check, HouseRules, Sheet, Terms } from './schema.ts';
export { healthOf, hitPoints, maxHitPoints, thresholdsOf } from './sheet.ts';
export { findTrick, TRICKS, type Trick } from './tricks.ts';
export { ABILITIES, SKILLS, type Ability, type Attitude, type Range, type Skill } from './vocabulary.ts';
export { damageAt } from './weapons.ts';
