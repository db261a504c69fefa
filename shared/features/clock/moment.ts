// A command that moves play on names the moment that its sender saw, so that two people's taps don't both land.
import { z } from 'zod';
import { maybe } from '../../basics/fields.ts';

/** Spread one of these into a command's input, and the command is held to it. */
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

export type MomentField = keyof (typeof atMinute & typeof atEvening);
