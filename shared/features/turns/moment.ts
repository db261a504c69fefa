import { z } from 'zod';
import { id, maybe, object } from '../../basics/fields.ts';

const turnName = object('TurnName', 'One turn of one round.', {
  round: z.int().describe('The round.'),
  characterId: maybe(id).describe("Whose turn it is. Null for the GM's turn, and while you see nobody's."),
});

/** Spread it into a command's input, and the command is held to that turn. */
export const atTurn = {
  atTurn: maybe(turnName).describe('If given, it is refused as `STALE` unless this is still the turn.'),
};
