import { flag, object, whole } from '../../../basics/fields.ts';
import { hazardRules } from '../hazards/schema.ts';
import { DEFAULT_DIFFICULTY } from '../tables.ts';

export const houseRules = object('ChronicleHouseRules', 'The house rules of a Chronicle System session.', {
  defaultDifficulty: whole(0, 30).default(DEFAULT_DIFFICULTY).describe('The difficulty when none is given.'),
  capBonusDice: flag(true).describe('Whether a test has no more bonus dice than test dice.'),
  dimPenalty: whole(0, 10).default(1).describe('Penalty dice in dim light, on tests that need sight.'),
  darkPenalty: whole(0, 10).default(2).describe('Penalty dice in darkness, on tests that need sight.'),
  automaticSuccess: flag(true).describe('Whether an easy enough test may be passed without a roll.'),
  oneDestinyPerTest: flag(true).describe('Whether a test takes at most one Destiny point.'),
  furtherBurns: flag(true).describe('Whether Destiny may be burned to recover, or to choose a defeat.'),
  frustrationClears: flag(true).describe('Whether frustration ends with the intrigue.'),
  ...hazardRules,
});
