import { z } from 'zod';
import { object } from '../../basics/fields.ts';

export const gameClock = object('Clock', 'The time in the game.', {
  minute: z.int().describe('Minutes since the midnight that began day 1.'),
});

export const evening = object('Evening', 'One sitting of the group.', {
  number: z.int().describe('The first is 1.'),
  earlierEnds: z.array(z.int()).describe('The `seq` at which each earlier evening ended.'),
});

export type Clock = z.output<typeof gameClock>;
export type Evening = z.output<typeof evening>;
