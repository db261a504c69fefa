import { findRecord } from '../../basics/records.ts';
import type { SessionState } from '../../engine/state.ts';
import { isGm, type Viewer } from '../../engine/viewer.ts';
import type { AppliedCondition } from '../conditions/schema.ts';
import { canSee } from './access.ts';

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
