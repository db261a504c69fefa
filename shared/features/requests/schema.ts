import { z } from 'zod';
import { flag, id, label, maybe, named, object, whole } from '../../basics/fields.ts';
import { itemRef, ref } from '../../engine/references.ts';
import { chosenCheck, circumstances, outcome } from '../rolls/check-schema.ts';
import { visibility } from '../rolls/schema.ts';
import type { Cause } from './cause.ts';

const answer = object('RequestAnswer', 'One roll made for a request.', {
  characterId: ref('characters').describe('Who rolled.'),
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

/** Only the registry knows every type of cause, so a file's are checked with `causeSchema`. */
export const anyCause = z.looseObject({ type: z.string() }) as z.ZodType as z.ZodType<Cause>;

const requestFields = z.object({
  id: id.describe("The request's id, for `answering`."),
  title: z.string().describe('The trick or ability.'),
  characterIds: z.array(ref('characters')).describe('Who is asked.'),
  check: chosenCheck.describe('What is asked.'),
  ...requestOptions,
  answers: z.array(answer).describe('The tally so far.'),
});

export const rollRequest = requestFields.extend({
  cause: anyCause.nullable(),
  /** The weapon that `check` names, on the sheet of each who is asked, so that renaming it does no harm. */
  weapons: z.array(z.object({ characterId: ref('characters'), weaponId: itemRef })).optional(),
  /** What a GM has waived for one hidden NPC. In `waive`, the others who are asked would read it. */
  allowed: z
    .array(z.object({ characterId: ref('characters'), waive: z.array(z.string().max(300)) }))
    .optional(),
});

export const requestView = named(
  'RollRequest',
  "A GM's call for a check, with its tally.",
  requestFields.extend({
    check: chosenCheck
      .nullable()
      .describe('What is asked. Null when the difficulty or a helper is hidden from the viewer.'),
    activity: chosenCheck
      .nullable()
      .describe(
        'The part of `check` that says what to do and nothing of how hard it is. It is never hidden.',
      ),
    purpose: z
      .string()
      .nullable()
      .describe(
        'Set when the table asked by itself, such as SAVE or INITIATIVE, and PERMISSION when a player asks to be allowed a roll.',
      ),
    reference: z
      .string()
      .nullable()
      .describe('What the purpose concerns, such as the condition to shake off.'),
    waitingFor: z.array(id).describe('The characters who have yet to roll.'),
  }),
);

export type RollRequest<Check = unknown> = Omit<z.output<typeof rollRequest>, 'check'> & { check: Check };

export type RequestView<Check = unknown> = Omit<z.output<typeof requestView>, 'check' | 'activity'> & {
  check: Check | null;
  activity: Check | null;
  /** For the rules in the browser. GraphQL has `purpose` and `reference` in its place. */
  cause: Cause | null;
  /** For the rules in the browser too: those of the characters that the viewer plays. */
  weapons?: RollRequest['weapons'];
  allowed?: RollRequest['allowed'];
  /** The player who asked for it, if it is their own idea. Also for the browser alone. */
  askerName: string | null;
};
