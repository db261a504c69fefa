import { z } from 'zod';
import { choice, gameSlot, id, label, maybe, object, whole } from '../../basics/fields.ts';
import { LIMITS } from '../../basics/limits.ts';
import type { GameTypes } from '../../engine/game.ts';
import { adjustment, checkTerms, chosenCheck, verdict, type Plan, type Verdict } from './check-schema.ts';
import { recordedInputs, type RecordedInputs } from './inputs-schema.ts';
import { VISIBILITIES } from './vocabulary.ts';

export const visibility = choice(
  'Visibility',
  'PUBLIC: everyone sees the roll. PRIVATE: the roller and the GMs do, and the others see only that the ' +
    'roller rolled. BLIND: only the GMs see the result, and the roller sees what they asked for. ' +
    'SECRET: only the roller gets an entry at all.',
  VISIBILITIES,
);

export const die = object('Die', 'One die as it fell.', {
  sides: z.int().describe('How many sides it has.'),
  face: z.int().describe('The face, from 1 to `sides`.'),
  value: z.int().describe("What it counts as, such as a Fate die's -1."),
  kept: z.boolean().describe('False when it was dropped or rerolled.'),
  score: z.int().optional().describe('When successes are counted: 1 on a success, -1 on a failure.'),
});

const hex = (least: number, most: number) =>
  z
    .string()
    .trim()
    .toLowerCase()
    .regex(new RegExp(`^[0-9a-f]{${least},${most}}$`), `must be ${least} to ${most} hexadecimal digits`);

const fairness = object('Fairness', "The caller's part in dice that can be checked.", {
  commitment: hex(64, 64).describe(
    "The server's commitment to this seat's next roll, as the caller pinned it.",
  ),
  nonce: hex(16, 64).describe("Fresh randomness of the caller's own, in hexadecimal."),
});

export const proof = object('Proof', 'What it takes to work the faces out again.', {
  index: z.int().nullable().describe('For the roller alone: how many provable rolls they made before.'),
  ...fairness.shape,
  asked: z.string().describe('The dice that were asked for.'),
  secret: hex(64, 64).nullable().describe('The committed secret, for those who may see the faces.'),
  nextCommitment: hex(64, 64).nullable().describe('For the roller alone: the commitment to their next roll.'),
});

export const revision = choice('Revision', 'Why a roll is in the log again.', ['REVEALED', 'AMENDED']);

export const rollOptions = {
  label: maybe(label).describe('What the roll is for.'),
  visibility: visibility.default('PUBLIC').describe('Who sees it.'),
  faces: maybe(z.array(whole(-1, 1_000_000)).max(LIMITS.faces)).describe(
    'The faces of real dice, where the GM allows them.',
  ),
  fairness: maybe(fairness).describe('Makes the roll one that can be checked.'),
};

const recordedCheck = z.object({
  title: z.string(),
  base: z.string(),
  tags: z.array(z.string()),
  /** Null where there are `inputs`, since it follows from them. */
  basis: gameSlot('basis', 'CheckBasis', "A check's numbers before adjustments.").nullable(),
  adjustments: z.array(adjustment),
  pool: z.string(),
  difficulty: z.string(),
  dice: z.object({ count: z.int(), sides: z.int(), kept: z.int(), modifier: z.int() }),
  terms: checkTerms,
  choice: chosenCheck,
  /** Null on a roll from before checks recorded them. No view has them. */
  inputs: recordedInputs.nullable(),
  verdict,
  characterId: id.nullable(),
  characterName: z.string().nullable(),
  characterHidden: z.boolean(),
  targetId: id.nullable(),
  targetName: z.string().nullable(),
  targetHidden: z.boolean(),
  difficultyHidden: z.boolean(),
  numbersHidden: z.boolean(),
  requestId: id.nullable(),
});

export const roll = z.object({
  /** The entry in which the dice fell. A reveal or an amendment keeps it. */
  firstSeq: z.int(),
  revision: revision.nullable(),
  rollerId: id.nullable(),
  rollerKey: z.string(),
  rollerName: z.string(),
  visibility,
  label: label.nullable(),
  expression: z.string(),
  dice: z.array(die),
  total: z.int().nullable(),
  realDice: z.boolean(),
  /** Set if it was made as a secret roll. A reveal keeps it. */
  rolledInSecret: z.boolean().optional(),
  proof: proof.nullable(),
  check: recordedCheck.nullable(),
});

export type Proof = z.output<typeof proof>;
export type RollOptions = z.output<z.ZodObject<typeof rollOptions>>;
export type RecordedCheck<T extends GameTypes = GameTypes> = Omit<z.output<typeof recordedCheck>, 'inputs'> &
  Plan<T> & { choice: T['check']; verdict: Verdict; inputs: RecordedInputs<T> | null };
export type Roll = z.output<typeof roll>;
export type CheckRoll<T extends GameTypes = GameTypes> = Omit<Roll, 'check'> & { check: RecordedCheck<T> };
