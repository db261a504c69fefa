import { z } from 'zod';
import { object } from '../../basics/fields.ts';
import { ref } from '../../engine/references.ts';

const turn = object('Turn', 'One place in the order.', {
  characterIds: z
    .array(ref('characters'))
    .describe("Who acts: one character, or all the NPCs on the GM's turn."),
  gm: z.boolean().describe("Whether it is the GM's turn."),
  initiative: z.int().nullable().describe('The initiative total, once it is rolled.'),
  active: z.boolean().describe('Whether it is being taken now.'),
});

export const turnOrder = object('Turns', 'The order of play.', {
  kind: z.string().describe("One of the game's kinds of turn order."),
  round: z.int().describe('0 until the first turn starts.'),
  order: z.array(turn).describe('The turns of a round, first to last.'),
});

export type Turn = z.output<typeof turn>;
export type Turns = z.output<typeof turnOrder>;
