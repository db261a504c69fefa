import { findRecord } from '../../basics/records.ts';
import type { GameRules, GameTypes } from '../../engine/game.ts';
import type { Parts, PlainParts } from '../../engine/state.ts';
import type { Viewer } from '../../engine/viewer.ts';
import type { Disclosure } from '../../engine/viewpoint.ts';

/** What a state and a view have alike. A game may read any of it; this feature reads only the floors below it. */
export type Table<T extends GameTypes = GameTypes> = PlainParts & Pick<Parts<T>, 'houseRules'>;

type Records<T extends GameTypes> = Pick<Parts<T>, 'characters' | 'requests'>;
export type WholeTable<T extends GameTypes = GameTypes> = Table<T> & Records<T>;

/** As much of a `Viewpoint` as an attempt needs. A browser has only its view, and makes one with `outlookOn`. */
export interface Outlook<T extends GameTypes = GameTypes> {
  game: GameRules<T>;
  viewer: Viewer;
  state: Table<T>;
  find<Key extends keyof Records<T>>(collection: Key, id: string): Parts<T>[Key][number] | undefined;
  disclose<Result>(disclosure: Disclosure, work: () => Result): Result;
}

/** For a table with nothing behind it to disclose: a GM's, or one that has been projected already. */
export const outlookOn = <T extends GameTypes>(
  game: GameRules<T>,
  state: WholeTable<T>,
  viewer: Viewer,
): Outlook<T> => ({
  game,
  viewer,
  state,
  find: (collection, id) => findRecord<WholeTable<T>[typeof collection][number]>(state[collection], id),
  disclose: (_disclosure, work) => work(),
});
