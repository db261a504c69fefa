// What a game is to the engine. Each feature adds what it asks of a game to these interfaces, in its own `game.ts`.
import type { z } from 'zod';
import type { GameSlot } from '../basics/fields.ts';
import type { Command } from './command.ts';
import type { FactTypes, Reaction } from './fact.ts';
import type { Disclosure } from './viewpoint.ts';

export interface GameTypes {
  sheet: unknown;
  /** What a roller chooses: the trick or ability, the range, the weapon. */
  check: unknown;
  /** The values on the table that bear on one check. Recorded with the roll, and never shown. */
  readings: unknown;
  /** A check's numbers before adjustments. Recorded with the roll, and never shown. */
  basis: unknown;
  /** A check's numbers after adjustments. Shown whenever the difficulty is, so it holds no other secret. */
  terms: unknown;
  /** The house rules. */
  rules: unknown;
}

/** The part of a game that is light enough for the browser. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- The features' members use it.
export interface GameRules<T extends GameTypes = GameTypes> {
  id: string;
  name: string;
}

/** A game's rules, with the schemas and the bookkeeping that only the server needs. */
export interface Game<T extends GameTypes = GameTypes> extends GameRules<T> {
  /** Parsing `{}` gives a new sheet and the default house rules. */
  schemas: Record<GameSlot, z.ZodObject>;
  commands: readonly Command[];
  facts?: FactTypes;
  reactions?: readonly Reaction[];
  disclosures?: readonly Disclosure[];
}
