// What one viewer may see of an event. Every way out of the server comes through here.
import { gameOf } from '../registry.ts';
import { valueAt } from '../basics/changes.ts';
import { addsRecord, isCheckpoint, type Change, type SessionEvent } from './event.ts';
import { findRecord } from '../basics/records.ts';
import type { SessionState } from './state.ts';
import { audiencesOf, EVERYONE, isGm, type Viewer } from './viewer.ts';
import { patchFor } from './patch-for.ts';
import { rollAccess, summariseRoll, viewCheckRoll, viewRoll } from '../features/rolls/view.ts';
import type { EntryView } from './entry.ts';
import { isRecordPart, VIEW_PARTS, viewRecord } from './view.ts';

/**
 * Records whose secrets the entry may have changed. A patch that held them only when it had would tell whether a
 * hit got through hidden armour, or an amendment turned a blind result.
 */
function asIfChanged({ roll }: SessionEvent, characterIds: string[], { characters }: SessionState): Change[] {
  const veiled = characterIds.filter((id) => findRecord(characters, id)?.numbersHidden);
  const requestId = roll?.visibility !== 'PUBLIC' && roll?.check?.requestId;
  return [
    ...veiled.map((id) => ({ path: ['characters', id, 'sheet'] })),
    ...(requestId ? [{ path: ['requests', requestId, 'answers'] }] : []),
  ];
}

/** A checkpoint's patch is the whole view, which stands for the patches of all the entries before it. */
function touchedBy(event: SessionEvent, characterIds: string[], state: SessionState): Change[] {
  if (event.beforeUpgrade) return [];
  if (isCheckpoint(event)) return VIEW_PARTS.map((part) => ({ path: [part] }));
  return [...asIfChanged(event, characterIds, state), ...event.changes];
}

/**
 * Null when the viewer gets no entry. `state` is the present state, for the entry's patch. That can cost as much
 * as a whole view, so leave it out of what is only read.
 */
export function viewEntry(
  event: SessionEvent,
  state: SessionState,
  viewer: Viewer,
  { patched = true } = {},
): EntryView | null {
  if (event.audience !== EVERYONE && !audiencesOf(viewer).includes(event.audience)) return null;
  const { roll, chat, environment } = event;
  const sees = roll && rollAccess(roll, viewer);
  // What follows from a roll would give its result away.
  const lines = sees && !sees.result ? [] : event.lines.filter(({ gmOnly }) => !gmOnly || isGm(viewer));
  const texts = lines.map(({ text }) => text);
  const named = [...new Set(lines.flatMap(({ characterIds }) => characterIds))];
  const patch = patched ? patchFor(touchedBy(event, named, state), state, viewer) : [];
  const entry = {
    seq: event.seq,
    at: new Date(event.at).toISOString(),
    kind: event.kind,
    seatId: event.seatId,
    seatName: event.seatName,
    summary: texts[0] ?? '',
    details: roll ? texts : texts.slice(1),
    characterIds: named,
    threadSeq: event.threadSeq,
    undoable: event.undoable && (!event.gmUndoes || isGm(viewer) || viewer.seatId !== event.seatId),
    patch,
  };

  if (roll && sees && !sees.unseen) {
    const reviser = roll.revision && gameOf(state).commands.find(({ name }) => name === event.command);
    const dice = viewRoll(roll, sees, reviser?.amendsWith);
    if (!roll.check) return { __typename: 'DiceRoll', ...entry, ...dice, summary: summariseRoll(dice) };
    const fields = Object.assign(dice, viewCheckRoll(roll.check, sees));
    const involved = [fields.characterId, fields.targetId, ...entry.characterIds].filter((id) => id !== null);
    const characterIds = [...new Set(involved)];
    return { __typename: 'CheckRoll', ...entry, ...fields, summary: summariseRoll(fields), characterIds };
  }
  if (chat !== undefined)
    return { __typename: 'ChatMessage', ...entry, summary: `${event.seatName} says: ${chat}`, text: chat };
  if (environment && event.kind === 'ENVIRONMENT')
    return { __typename: 'EnvironmentChange', ...entry, environment };

  const added = isCheckpoint(event) ? [] : event.changes.filter(addsRecord);
  const isShown = ({ path, path: [part = ''] }: Change) => {
    const record = valueAt(state, path);
    return record !== undefined && isRecordPart(part) && viewRecord(part, record, state, viewer) !== null;
  };
  return {
    __typename: 'TableChange',
    ...entry,
    addedIds: added.filter(isShown).flatMap(({ path: [, id] }) => id ?? []),
    undoes: event.undoes ?? null,
    environment: environment ?? null,
  };
}

/** Whether one view of this event serves every viewer but a roller, who may see more of their proof. */
export function looksAlikeToOthers(event: SessionEvent): boolean {
  const { audience, lines, changes, roll } = event;
  const check = roll?.check;
  return (
    audience === EVERYONE &&
    !isCheckpoint(event) &&
    lines.every(({ gmOnly, characterIds }) => !gmOnly && characterIds.length === 0) &&
    changes.every(({ path }) => path[0] === 'provenRolls' || path[0] === 'environment') &&
    (!roll || roll.visibility === 'PUBLIC') &&
    !(check && (check.difficultyHidden || check.numbersHidden || check.targetHidden || check.characterHidden))
  );
}
