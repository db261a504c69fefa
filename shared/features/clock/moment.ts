// A command that moves play on names the moment that its sender saw, so that two people's taps don't both land.
import { z } from 'zod';
import { id, maybe, object } from '../../basics/fields.ts';

const turnName = object('TurnName', 'One turn of one round.', {
  round: z.int().describe('The round.'),
  characterId: maybe(id).describe("Whose turn it is. Null for the GM's turn, and while you see nobody's."),
});

/** Spread one of these into a command's input, and `decide` holds the command to it. */
export const atTurn = {
  atTurn: maybe(turnName).describe('If given, it is refused as `STALE` unless this is still the turn.'),
};
export const atMinute = {
  atMinute: maybe(z.int()).describe(
    "If given, it is refused as `STALE` unless this is the clock's `minute`.",
  ),
};
export const atEvening = {
  atEvening: maybe(z.int()).describe(
    "If given, it is refused as `STALE` unless this is the evening's `number`.",
  ),
};

export type MomentField = keyof (typeof atTurn & typeof atMinute & typeof atEvening);
