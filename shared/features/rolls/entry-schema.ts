// A roll as a viewer's log has it.
import { z } from 'zod';
import { id } from '../../basics/fields.ts';
import type { Entry, Shaped } from '../../engine/entry.ts';
import { checkView, verdict } from './check-schema.ts';
import { die, proof, revision, visibility } from './schema.ts';

export const rollFields = {
  visibility: visibility.describe('Who sees it.'),
  label: z.string().nullable().describe('What it was for.'),
  faces: z.array(z.int()).nullable().describe('What each die shows, in the order rolled.'),
  total: z.int().nullable().describe('The total.'),
  expression: z.string().nullable().describe('What was rolled.'),
  dice: z.array(die).nullable().describe('Each die, with whether it was kept.'),
  rollerId: id.nullable().describe('The seat that rolled.'),
  rollerName: z.string().describe("That seat's name at the time."),
  realDice: z.boolean().describe('Whether the roller entered the faces of real dice.'),
  rolledInSecret: z
    .boolean()
    .describe('Whether it was made as a secret roll. Once revealed, only a GM can apply it.'),
  proof: proof.nullable().describe("Null when it was rolled without the caller's randomness."),
  firstSeq: z.int().describe('The entry in which the dice fell.'),
  revision: revision.nullable().describe('Set when this entry reveals or amends an earlier roll.'),
  revisionLabel: z
    .string()
    .nullable()
    .describe(
      '`revision` for people: "Revealed", "Amended", or what was spent to change it, such as "Luck".',
    ),
};

export const checkRollFields = {
  characterId: id.nullable().describe('The character who rolled.'),
  characterName: z.string().nullable().describe('Their name at the time.'),
  targetId: id.nullable().describe('The character that it was aimed at.'),
  targetName: z.string().nullable().describe('Their name at the time.'),
  check: checkView.nullable().describe('The check, itemised.'),
  verdict: verdict.nullable().describe('How it turned out.'),
};

export type RollFields = Shaped<typeof rollFields>;
export type CheckRollFields = Shaped<typeof checkRollFields>;

export interface DiceRollEntry extends Entry, RollFields {
  __typename: 'DiceRoll';
}
export interface CheckRollEntry extends Entry, RollFields, CheckRollFields {
  __typename: 'CheckRoll';
}
export type RollEntry = DiceRollEntry | CheckRollEntry;

declare module '../../engine/entry.ts' {
  interface EntryTypes {
    DiceRoll: DiceRollEntry;
    CheckRoll: CheckRollEntry;
  }
}
