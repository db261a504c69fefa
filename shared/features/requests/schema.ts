import { z } from 'zod';
import { chosenCheck, circumstances, outcome } from '../rolls/check-schema.ts';
import { choice, flag, id, label, maybe, object, whole } from '../../basics/fields.ts';
import { VISIBILITIES } from '../../engine/vocabulary.ts';

export const visibility = choice(
  'Visibility',
  'PUBLIC: everyone sees the roll. PRIVATE: the roller and the GMs do, and the others see only that the ' +
    'roller rolled. BLIND: only the GMs see the result, and the roller sees what they asked for. ' +
    'SECRET: only the roller gets an entry at all.',
  VISIBILITIES,
);

const answer = object('RequestAnswer', 'One roll made for a request.', {
  characterId: id.describe('Who rolled.'),
  seq: z.int().describe('The log entry that holds the roll.'),
  total: z.int().nullable().describe('The total, if the viewer may see it.'),
  outcome: outcome.nullable().describe('The outcome, if the viewer may see it.'),
});

export const requestOptions = {
  label: maybe(label).describe('What it is for.'),
  visibility: visibility.default('PUBLIC').describe('Who sees the answers. It cannot be SECRET.'),
  successesNeeded: maybe(whole(1, 99)).describe(
    'Makes it extended: each rolls until they have this many or, if it is BLIND, until a GM closes it.',
  ),
  competition: flag().describe('Whether those asked compete for the best outcome.'),
  ...circumstances,
};

export const rollRequest = z.object({
  id: id.describe("The request's id, for `answering`."),
  title: z.string().describe('The trick or ability.'),
  characterIds: z.array(id).describe('Who is asked.'),
  check: chosenCheck.describe('What is asked.'),
  ...requestOptions,
  purpose: z
    .string()
    .nullable()
    .describe(
      'Set when the table asked by itself, such as SAVE or INITIATIVE, and PERMISSION when a player asks to be allowed a roll.',
    ),
  reference: z.string().nullable().describe('What the purpose concerns, such as the condition to shake off.'),
  answers: z.array(answer).describe('The tally so far.'),
});

export type RollRequest<Check = unknown> = Omit<z.output<typeof rollRequest>, 'check'> & { check: Check };
