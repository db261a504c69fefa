import { z } from 'zod';
import { appliedCondition, conditionDefinition } from '../features/conditions/schema.ts';
import { flag, gameSlot, id, named, object } from '../basics/fields.ts';
import type { GameTypes } from './game.ts';
import { journeyParts } from '../features/journey/schema.ts';
import { webhookParts } from '../features/webhooks/schema.ts';
import { character, type Character } from '../features/characters/schema.ts';
import { environment } from '../features/weather/schema.ts';
import { favourite, note, preparedScene } from '../features/scenes/schema.ts';
import { rollRequest, type RollRequest } from '../features/requests/schema.ts';
import { seat } from './seat.ts';
import { turns } from '../features/turns/schema.ts';

export const settings = object('Settings', 'Table settings that hold in any game.', {
  realDice: flag().describe('Whether players may enter the faces of dice that they rolled themselves.'),
});

const clock = object('Clock', 'The time in the game.', {
  minute: z.int().describe('Minutes since the midnight that began day 1.'),
});

const evening = object('Evening', 'One sitting of the group.', {
  number: z.int().describe('The first is 1.'),
  earlierEnds: z.array(z.int()).describe('The `seq` at which each earlier evening ended.'),
});

const customCondition = named(
  'CustomCondition',
  'A condition that a GM defined.',
  conditionDefinition.extend({ id: id.describe("The definition's id.") }),
);

/** The parts of a session that everyone at the table sees as they are. */
export const openParts = {
  name: z.string().describe("The session's name."),
  seats: z.array(seat).describe('Everyone with a place at the table.'),
  settings: settings.describe('Table settings.'),
  houseRules: gameSlot('rules', 'HouseRules', "A game's house rules.").describe('The house rules in use.'),
  environment: environment.describe('The weather and light.'),
  clock: clock.describe('The time in the game.'),
  evening: evening.describe('The current evening.'),
  sceneName: z.string().nullable().describe('The name of the prepared scene being played.'),
  sceneConditions: z.array(appliedCondition).describe('Conditions on everyone in the scene.'),
  customConditions: z.array(customCondition).describe("The GMs' own conditions."),
};

export const sessionState = z.object({
  id: z.string(),
  game: z.string(),
  seq: z.int(),
  ...openParts,
  characters: z.array(character),
  requests: z.array(rollRequest),
  turns: turns.nullable(),
  scenes: z.array(preparedScene),
  notes: z.array(note),
  favourites: z.array(favourite),
  /** How many provable rolls each seat has made. */
  provenRolls: z.array(z.object({ id, count: z.int() })),
  ...journeyParts,
  ...webhookParts,
});

export type SessionState<T extends GameTypes = GameTypes> = Omit<
  z.output<typeof sessionState>,
  'characters' | 'requests' | 'houseRules'
> & {
  characters: Character<T['sheet']>[];
  requests: RollRequest<T['check']>[];
  houseRules: T['rules'];
};

export type Part = Exclude<keyof SessionState, 'id' | 'game' | 'seq'>;

/** The parts that are lists of records with ids. */
export type Collection = {
  [Key in Part]: SessionState[Key] extends readonly { id: string }[] ? Key : never;
}[Part];

/** The parts that a check can depend on. */
export type Table<T extends GameTypes = GameTypes> = Pick<
  SessionState<T>,
  'characters' | 'requests' | 'turns' | 'environment' | 'sceneConditions' | 'customConditions' | 'houseRules'
>;
