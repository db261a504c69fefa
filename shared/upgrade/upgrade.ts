// The one step from an old session to a present one, for a database and an archive alike.
import { diff } from '../basics/changes.ts';
import { CHECKPOINT, type Change, type SessionEvent } from '../engine/event.ts';
import { EVERYONE } from '../engine/viewer.ts';
import { upgraded } from '../features/legacy/facts.ts';
import { emptyState } from '../session.ts';
import type { OldState } from './format-1.ts';
import { upgradeState } from './state.ts';

/** A very large table takes several entries, so that each fits a line of an archive. */
const CHARACTERS_PER_ENTRY = 900_000;

function inPortions(changes: Change[]): Change[][] {
  const portions: Change[][] = [];
  let room = 0;
  for (const change of changes) {
    const size = JSON.stringify(change).length;
    if (size > room) {
      portions.push([]);
      room = CHARACTERS_PER_ENTRY;
    }
    portions.at(-1)?.push(change);
    room -= size;
  }
  return portions;
}

/**
 * The checkpoint that follows an old session's last entry. It builds the whole upgraded state from an empty one, so
 * no earlier entry is ever applied again. `importSeq` is the session's last import, which only its log recorded.
 */
export function upgrade(old: OldState, now: number, importSeq: number | null = null): SessionEvent[] {
  const empty = { ...emptyState(old.id, old.game), seq: old.seq };
  return inPortions(diff(empty, { ...upgradeState(old), importSeq })).map((changes, index, all) => ({
    seq: old.seq + index + 1,
    at: now,
    kind: 'SETTINGS',
    command: CHECKPOINT,
    seatId: null,
    seatName: '',
    audience: EVERYONE,
    threadSeq: null,
    facts: index === all.length - 1 ? [upgraded.make({})] : [],
    changes,
    undoable: false,
  }));
}
