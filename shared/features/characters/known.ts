import type { AppliedCondition } from '../conditions/schema.ts';
import { canSee } from './access.ts';
import { findRecord } from '../../basics/records.ts';
import type { Collection, SessionState } from '../../engine/state.ts';
import { isGm, type Viewer } from '../../engine/viewer.ts';
import type { ViewParts } from '../../engine/entry.ts';

// An entry's patch holds only the parts that it changed. So beyond its own part, a view may depend only on
// what `reshapesViews` lists, and on which characters exist.

/** Lists that are viewed record by record. Null hides the record. */
export type RecordViews = {
  [Key in Collection & keyof ViewParts]?: (
    record: SessionState[Key][number],
    state: SessionState,
    viewer: Viewer,
  ) => ViewParts[Key][number] | null;
};

/** Parts that are viewed whole. */
export type ValueViews = {
  [Key in keyof ViewParts]?: (state: SessionState, viewer: Viewer) => ViewParts[Key];
};

/** Tells whether a viewer knows of the character with an id. */
export const knows =
  (state: SessionState, viewer: Viewer) =>
  (characterId: string): boolean => {
    const character = findRecord(state.characters, characterId);
    return character ? canSee(viewer, character) : isGm(viewer);
  };

/** A condition toward someone is known only to those who know of them. */
export const knowsCondition =
  (state: SessionState, viewer: Viewer) =>
  ({ observerId }: AppliedCondition): boolean =>
    observerId === null || knows(state, viewer)(observerId);
