// The upgrade's door for an archive of format 1.
import { z } from 'zod';
import { diff } from '../basics/changes.ts';
import { refuse } from '../basics/refusal.ts';
import type { Change, SessionEvent } from '../engine/event.ts';
import { upgradeEvent } from '../upgrade/event.ts';
import { EMPTY_OLD_PARTS, emptyOldState, type OldEvent, type OldState } from '../upgrade/format-1.ts';
import { upgrade } from '../upgrade/upgrade.ts';
import { changedState } from './changed-state.ts';
import { LOCAL_PARTS } from './format.ts';

/** Only the sizes are checked along the way. The values are checked once they are upgraded, in the checkpoint. */
const PARTS = new Map<string, z.ZodType>(
  Object.entries(EMPTY_OLD_PARTS)
    .filter(([part]) => !LOCAL_PARTS.includes(part))
    .map(([part, empty]) => [part, Array.isArray(empty) ? z.array(z.unknown()) : z.unknown()]),
);

/** The upgrade takes the old shapes for granted, and a file may hold anything. */
function orMalformed<Value>(message: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (error instanceof TypeError) refuse('BAD_USER_INPUT', message);
    throw error;
  }
}

export class OldArchive {
  state: OldState;

  constructor(game: string) {
    this.state = emptyOldState('', game);
  }

  /** Takes in an entry's changes, and gives the entry in the present shape. It has yet to be checked. */
  take(entry: object, changes: Change[]): SessionEvent {
    const before = this.state;
    const after = changedState(before, changes, PARTS);
    this.state = { ...after, seq: before.seq + 1 };
    const event = { ...entry, changes: diff(before, after) } as OldEvent;
    return orMalformed('Its roll is damaged.', () => upgradeEvent(before.game, event));
  }

  checkpoint(now: number): SessionEvent[] {
    return orMalformed('The table that the archive ends with is damaged.', () => upgrade(this.state, now));
  }
}
