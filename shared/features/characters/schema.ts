import { z } from 'zod';
import { choice, flag, gameSlot, id, name, named, object, text } from '../../basics/fields.ts';
import { LIMITS, TEXT_LIMITS } from '../../basics/limits.ts';
import { called, itemList, tally } from '../../engine/edits/fields.ts';
import { looseRef, ref } from '../../engine/references.ts';
import { appliedCondition, conditionInForce } from '../conditions/schema.ts';
import { CHARACTER_STATUSES } from './vocabulary.ts';

const counter = object('Counter', 'A named number on a sheet, such as experience or money.', {
  name: name.describe('What it counts.'),
  value: called('', tally(-1e9, 1e9)).describe('The count.'),
});

const attitudeToward = object('AttitudeToward', "A character's attitude to one other.", {
  id: ref('characters').describe("The other character's id."),
  attitude: name.describe("One of the game's attitudes."),
});

/** What a character's player may edit. */
export const ownFields = {
  name: name.describe("The character's name."),
  notes: text(TEXT_LIMITS.notes).default('').describe('Free text, for gear and anything else.'),
  counters: itemList(counter, LIMITS.countersPerCharacter).describe('Named counters.'),
  indoors: flag().describe("Whether they escape the scene's weather."),
  lit: flag().describe("Whether they escape the scene's darkness."),
  status: choice('CharacterStatus', 'In play, put away, or a pattern for NPCs.', CHARACTER_STATUSES)
    .default('ACTIVE')
    .describe('Whether they are in play. Only GMs see templates.'),
};

/** What only a GM may edit. */
export const gmFields = {
  hidden: flag().describe('Whether only GMs know that this NPC is there.'),
  numbersHidden: flag().describe("Whether this NPC's sheet is hidden from players."),
  difficultyHidden: flag().describe('Whether every check against this NPC has a hidden difficulty.'),
};

export const character = z.object({
  id: id.describe("The character's id."),
  npc: z.boolean().describe('Whether the GM plays them.'),
  ownerId: called('owner', looseRef('seats').describe('The seat that owns them.')),
  borrowerId: called('loan', looseRef('seats').describe('The seat that they are lent to.')),
  ...ownFields,
  ...gmFields,
  conditions: z.array(appliedCondition).describe('The conditions that were put on them.'),
  attitude: name.describe('Their attitude to anyone not listed in `attitudes`.'),
  attitudes: z.array(attitudeToward).describe('Their attitudes to particular characters.'),
  sheet: gameSlot('sheet', 'Sheet', "A character's numbers, in the game's terms.").describe('Their numbers.'),
});

export const characterView = named(
  'Character',
  'A player character or an NPC. When their numbers are hidden, the nullable fields are null.',
  character.extend({
    notes: character.shape.notes.nullable(),
    counters: character.shape.counters.nullable(),
    attitude: character.shape.attitude.nullable(),
    attitudes: character.shape.attitudes.nullable(),
    sheet: character.shape.sheet.nullable(),
    inForce: z.array(conditionInForce).describe('Every condition that counts: applied, derived and implied.'),
  }),
);

export type Character<Sheet = unknown> = Omit<z.output<typeof character>, 'sheet'> & { sheet: Sheet };

export type CharacterView<Sheet = unknown> = Omit<z.output<typeof characterView>, 'sheet'> & {
  sheet: Sheet | null;
};

/** A character for whom a command acted, and whether that took their owner or anyone who plays them. */
export const actedFor = z.object({ id, as: z.enum(['PLAYER', 'OWNER']) });

export type ActedFor = z.output<typeof actedFor>;
