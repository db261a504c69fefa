// The shape of what a viewer is given. Nothing outside these shapes leaves the server.
import { z } from 'zod';
import { checkView, chosenCheck, verdict } from '../features/rolls/check-schema.ts';
import { conditionInForce } from '../features/conditions/schema.ts';
import { id, named } from '../basics/fields.ts';
import type { GameTypes } from './game.ts';
import { journeyViewParts } from '../features/journey/schema.ts';
import { entryKind } from './event.ts';
import { character } from '../features/characters/schema.ts';
import { environment } from '../features/weather/schema.ts';
import { favourite, note, preparedScene } from '../features/scenes/schema.ts';
import { rollRequest, visibility } from '../features/requests/schema.ts';
import { die, proof, revision } from '../features/rolls/schema.ts';
import { turns } from '../features/turns/schema.ts';
import { openParts } from './state.ts';
import type { ViewPatch } from './patch.ts';

const characterView = named(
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

const requestView = named(
  'RollRequest',
  "A GM's call for a check, with its tally.",
  rollRequest.extend({
    check: chosenCheck
      .nullable()
      .describe('What is asked. Null when the difficulty is hidden from the viewer.'),
    activity: chosenCheck
      .nullable()
      .describe(
        'The part of `check` that says what to do and nothing of how hard it is. It is never hidden.',
      ),
    waitingFor: z.array(id).describe('The characters who have yet to roll.'),
  }),
);

export const viewParts = {
  ...openParts,
  characters: z.array(characterView).describe('The characters that the viewer knows of.'),
  requests: z.array(requestView).describe('Open roll requests.'),
  turns: turns.nullable().describe('The order of play, while there is one.'),
  scenes: z.array(preparedScene).describe('Prepared scenes. Empty unless the viewer is a GM.'),
  notes: z.array(note).describe('The notes that the viewer may read.'),
  favourites: z.array(favourite).describe("The viewer's saved rolls."),
  ...journeyViewParts,
};

export const entryFields = {
  seq: z.int().describe("Position in the session's log. It only rises."),
  at: named('DateTime', '', z.string()).describe('When it happened.'),
  kind: entryKind.describe('What it is about.'),
  seatId: id.nullable().describe('The seat that acted. Null when the host did.'),
  seatName: z.string().describe("That seat's name at the time."),
  summary: z.string().describe('What happened, in one line. Empty if the viewer sees only its effect.'),
  details: z.array(z.string()).describe('What else happened, a line each.'),
  characterIds: z.array(id).describe('The characters that it involves.'),
  threadSeq: z.int().nullable().describe('The roll or advance of the clock that it continues.'),
  undoable: z.boolean().describe('Whether its author or a GM may try to undo it.'),
};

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

export const chatFields = { text: z.string().describe('The message.') };

export const environmentFields = { environment: environment.describe('The environment afterwards.') };

export const changeFields = {
  addedIds: z.array(id).describe('The ids of what it added, such as new characters.'),
  undoes: z.int().nullable().describe('The entry that it undoes.'),
  environment: environment.nullable().describe('The environment afterwards, if it changed.'),
};

type Shaped<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;
type Entry<Name, Shape extends z.ZodRawShape> = Shaped<typeof entryFields & Shape> & {
  __typename: Name;
  /** The viewer's present view of what the entry touched. */
  patch: ViewPatch;
};

export type DiceRollEntry = Entry<'DiceRoll', typeof rollFields>;
export type CheckRollEntry = Entry<'CheckRoll', typeof rollFields & typeof checkRollFields>;
export type RollEntry = DiceRollEntry | CheckRollEntry;
export type ChatEntry = Entry<'ChatMessage', typeof chatFields>;
export type EnvironmentEntry = Entry<'EnvironmentChange', typeof environmentFields>;
export type ChangeEntry = Entry<'TableChange', typeof changeFields>;
export type EntryView = RollEntry | ChatEntry | EnvironmentEntry | ChangeEntry;
export type RollFields = Shaped<typeof rollFields>;
export type CheckRollFields = Shaped<typeof checkRollFields>;

export type CharacterView<Sheet = unknown> = Omit<z.output<typeof characterView>, 'sheet'> & {
  sheet: Sheet | null;
};
export type RequestView<Check = unknown> = Omit<z.output<typeof requestView>, 'check' | 'activity'> & {
  check: Check | null;
  activity: Check | null;
};

export type ViewParts<T extends GameTypes = GameTypes> = Omit<
  Shaped<typeof viewParts>,
  'characters' | 'requests' | 'houseRules'
> & {
  characters: CharacterView<T['sheet']>[];
  requests: RequestView<T['check']>[];
  houseRules: T['rules'];
};

export type SessionView<T extends GameTypes = GameTypes> = ViewParts<T> & {
  id: string;
  game: string;
  seq: number;
  /** The viewer's own seat. */
  viewerId: string | null;
};
