import { flag, object, whole } from '../../../basics/fields.ts';
import { called } from '../../../engine/edits/fields.ts';
import { hazardRules } from '../hazards/schema.ts';
import { DEFAULT_DIFFICULTY } from '../tables.ts';

export const houseRules = object('ChronicleHouseRules', 'The house rules of a Chronicle System session.', {
  defaultDifficulty: called(
    'Default difficulty',
    whole(0, 30).default(DEFAULT_DIFFICULTY).describe('The difficulty when none is given.'),
  ),
  capBonusDice: called(
    'A test has no more bonus dice than test dice',
    flag(true).describe('Whether a test has no more bonus dice than test dice.'),
  ),
  dimPenalty: called(
    'Penalty dice in dim light',
    whole(0, 10).default(1).describe('Penalty dice in dim light, on tests that need sight.'),
  ),
  darkPenalty: called(
    'Penalty dice in darkness',
    whole(0, 10).default(2).describe('Penalty dice in darkness, on tests that need sight.'),
  ),
  automaticSuccess: called(
    'An easy enough test may be passed without a roll',
    flag(true).describe('Whether an easy enough test may be passed without a roll.'),
  ),
  oneDestinyPerTest: called(
    'A test takes one Destiny point at most',
    flag(true).describe('Whether a test takes at most one Destiny point.'),
  ),
  furtherBurns: called(
    'Destiny may be burned to recover, or to choose a defeat',
    flag(true).describe('Whether Destiny may be burned to recover, or to choose a defeat.'),
  ),
  frustrationClears: called(
    'Frustration ends with the intrigue',
    flag(true).describe('Whether frustration ends with the intrigue.'),
  ),
  ...hazardRules,
});
