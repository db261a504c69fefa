import { z } from 'zod';
import { choice as oneOf, flag, list, maybe, name, object, whole } from '../../../basics/fields.ts';
import { ref } from '../../../engine/references.ts';
import { NEEDS, OBSTACLES, TEST_LIMITS } from '../choices.ts';
import { TEST_USE_CODES } from '../destiny.ts';
import { HIGHEST_DIFFICULTY } from '../tables.ts';
import { abilityName } from './names.ts';

const dice = whole(0, TEST_LIMITS.dice);

export const poolFields = {
  // Too many are refused by the limit on the whole pool.
  testDice: z.int().min(0).describe('Dice that are rolled and kept.'),
  bonusDice: dice.default(0).describe('Dice that are rolled as well, after which the lowest are dropped.'),
  penaltyDice: dice.default(0).describe('How many fewer dice are kept.'),
  modifier: whole(-TEST_LIMITS.modifier, TEST_LIMITS.modifier).default(0).describe('Added to the result.'),
};

export const difficulty = whole(0, HIGHEST_DIFFICULTY);
export const underPressure = flag(true).describe(
  'Without pressure, harder tests can be passed with no roll.',
);

export const testUse = oneOf(
  'ChronicleTestDestiny',
  'What a Destiny point does for a test. KEEP_ALL_BONUS_DICE, ADD_FIVE and SUCCEED burn it; the others spend it.',
  TEST_USE_CODES,
);

const obstacle = oneOf(
  'ChronicleObstacle',
  "What a test has to beat. A target's opposing roll takes the place of their defense or passive result.",
  OBSTACLES,
);

export const choice = object('ChronicleChoice', 'What is chosen for a Chronicle System test.', {
  ability: maybe(abilityName).describe('The ability that is tested.'),
  specialty: maybe(name).describe('The specialty that applies.'),
  weapon: maybe(name).describe('A weapon on the sheet. It brings its ability, specialty and damage.'),
  dice: maybe(object('ChroniclePool', 'The dice of a test.', poolFields)).describe(
    'Only for a test with no character, which otherwise rolls 2D. A player’s are labelled as typed in.',
  ),
  against: maybe(obstacle).describe("Left out, it is `difficulty`, or else the target's usual defense."),
  difficulty: maybe(difficulty).describe("The number to reach. Left out, it is the house rules' default."),
  passiveAbility: maybe(abilityName).describe('For a passive result. Left out, it is Awareness (Notice).'),
  passiveSpecialty: maybe(name).describe('The specialty that adds to that passive result.'),
  opposing: flag().describe('Makes the result what conflict tests against this character have to beat.'),
  influenceAbility: maybe(abilityName).describe(
    "Whose rank is the influence, if not the technique's usual one.",
  ),
  needs: maybe(
    z.array(oneOf('ChronicleNeed', 'What a test can depend on.', NEEDS)).max(NEEDS.length),
  ).describe("What the test depends on. Left out, it is the ability's usual needs."),
  helperIds: list(ref('characters'), TEST_LIMITS.helpers).describe('The characters who assist.'),
  extraTime: dice.default(0).describe('Further spans of the whole task. Each is +1D, up to double.'),
  underPressure,
  automatic: flag().describe('Takes an automatic success if one applies, and rolls if not.'),
  destiny: maybe(testUse).describe('Uses a Destiny point on this test.'),
  recovery: flag().describe('GM only: a recovery test, which ignores injuries and wounds.'),
});

export const basis = z.object({
  rank: z.int(),
  difficulty: z.int().nullable(),
  opposed: z.boolean(),
  damage: z.int().nullable(),
  capBonusDice: z.boolean(),
  offerAutomatic: z.boolean(),
  takeAutomatic: z.boolean(),
  underPressure: z.boolean(),
});

export const terms = object('ChronicleTerms', "A Chronicle System test's numbers after adjustments.", {
  testDice: z.int().describe('Test dice.'),
  bonusDice: z.int().describe('Bonus dice, after the cap.'),
  penaltyDice: z.int().describe('Penalty dice.'),
  modifier: z.int().describe('Added to the result.'),
  difficulty: z.int().nullable().describe('The number to reach. Null when only the result counts.'),
  minimumRank: z.int().describe('The lowest rank whose unmodified dice can reach it.'),
  automatic: z.boolean().describe('Whether it may be passed without a roll.'),
  automaticWithoutPressure: z.boolean().describe('Whether it could be if there were no pressure.'),
  unrolled: z.boolean().describe('Whether the automatic success is taken.'),
  certain: z.boolean().describe('Whether it counts as reaching the difficulty exactly, whatever the dice.'),
  damage: z.int().nullable().describe('Damage or influence for each degree of success.'),
});
