// A session's state is made of parts. Each feature adds its own to these interfaces, beside its `parts`.
import { findRecord } from '../basics/records.ts';
import type { GameTypes } from './game.ts';
import type { Seat } from './seat.ts';

/** Parts that have the same type in the state and in a view. */
export interface PlainParts {
  seats: Seat[];
}

/* eslint-disable @typescript-eslint/no-unused-vars -- The features' members use T. */
export interface Parts<T extends GameTypes = GameTypes> extends PlainParts {}
export interface ViewParts<T extends GameTypes = GameTypes> extends PlainParts {}
/* eslint-enable @typescript-eslint/no-unused-vars */

interface Position {
  id: string;
  game: string;
  seq: number;
}

export interface SessionState<T extends GameTypes = GameTypes> extends Position, Parts<T> {}

export interface SessionView<T extends GameTypes = GameTypes> extends Position, ViewParts<T> {
  /** The viewer's own seat. */
  viewerId: string | null;
}

export type Part = keyof Parts;

/** The parts that are lists of records with ids. */
export type Collection = { [Key in Part]: Parts[Key] extends readonly { id: string }[] ? Key : never }[Part];

/** A record by its part's name, for code that knows parts only as the registry lists them. */
export const recordIn = (
  state: SessionState,
  part: string,
  id: string,
): Record<string, unknown> | undefined =>
  findRecord<Record<string, unknown>>(state[part as Collection] as { id: string }[], id);
