// Putting back what an entry changed. Each value must be as the entry left it, and the table must hold together after.
import { isSame, valueAt, withValue } from '../basics/changes.ts';
import { refuse } from '../basics/refusal.ts';
import { wordsOf } from '../basics/text.ts';
import { adopt, withReferences } from './deletion.ts';
import type { Draft } from './draft.ts';
import { addsRecord, removesRecord, type Change, type SessionEvent } from './event.ts';
import { breachOf, hasRecord, refuseFor } from './invariants.ts';
import { isSeen } from './onlookers.ts';
import { nameAt, seenAt } from './places.ts';
import { Sight } from './sight.ts';
import type { Collection } from './state.ts';
import { standingEvents } from './threads.ts';
import { mentionedIn, viewFacts } from './view-facts.ts';
import { isGm } from './viewer.ts';

const BECAUSE = 'That cannot be undone, because ';

const cannotUndo = (problem: string): never => refuseFor({ problem }, BECAUSE);

/** In the same words whether a record was deleted or has been hidden. */
const noLongerThere = (collection: string): string =>
  `one of the ${wordsOf(collection)} in it is no longer there`;

/** An entry must not reach a record that has since gone out of its author's sight. */
function requireSubjectsInSight(draft: Draft, { facts, changes, seatName }: SessionEvent): void {
  const { registry, game } = draft;
  const seen = viewFacts(facts, { registry, game, gm: false, actor: seatName });
  const removed = new Set(changes.filter(removesRecord).map(({ path }) => path[1]));
  for (const part of registry.partNames)
    if (
      mentionedIn(registry, seen, part).some((id) => !removed.has(id) && !draft.find(part as Collection, id))
    )
      cannotUndo(noLongerThere(part));
}

export function requireRightToUndo(draft: Draft, event: SessionEvent): void {
  if (event.beforeUpgrade) cannotUndo('it is from before Fairweather was upgraded');
  if (!event.undoable) refuse('BAD_USER_INPUT', 'That entry cannot be undone.');
  if (!isGm(draft.viewer)) {
    if (event.seatId !== draft.viewer.seatId) refuse('FORBIDDEN', 'Only its author or a GM can undo that.');
    if (event.gmUndoes) refuse('FORBIDDEN', 'Only a GM can undo that.');
  }
  if (!standingEvents(draft).includes(event)) refuse('CONFLICT', 'That is already undone.');
  if (isGm(draft.viewer)) return;
  for (const feature of draft.registry.features) feature.beforePlayerUndoes?.(draft, event);
  requireSubjectsInSight(draft, event);
}

/** Newest first. An entry that begins a thread, as an advance of the clock does, is undone with all that continues it. */
function changesToUndo(draft: Draft, event: SessionEvent): Change[] {
  const thread = standingEvents(draft).filter(({ undoes }) => undoes === undefined);
  return (event.threadSeq === null ? thread : [event])
    .flatMap(({ changes }) => changes)
    .filter(({ path: [part = ''] }) => !draft.registry.part(part).neverUndone)
    .reverse();
}

/** Why a change can't be put back, as far as the viewer may see. */
function whatOvertook(change: Change, sight: Sight): string {
  const { registry, viewer } = sight;
  const { path, after } = change;
  const [part = '', id] = path;
  const inRecord = registry.part(part).knownTo !== undefined && id !== undefined;
  const wasSeen = isGm(viewer) || isSeen(registry, change, viewer);
  if (inRecord ? seenAt(sight, path) !== null : wasSeen) return `of a later change to ${nameAt(sight, path)}`;
  if (!wasSeen) return 'of a later change that you cannot see';
  const added = addsRecord(change) ? sight.seeRecord(part, after) : null;
  return added === null ? noLongerThere(part) : `${nameAt(sight, path, added)} is no longer there`;
}

/** Refuses if a value that the entry changed has changed again. The draft must be seeing the whole table. */
export function requireNotOvertaken(draft: Draft, event: SessionEvent): void {
  let { state } = draft;
  for (const change of changesToUndo(draft, event)) {
    const { path, before, after } = change;
    if (valueAt(state, path.slice(0, -1)) == null || !isSame(valueAt(state, path), after))
      cannotUndo(whatOvertook(change, new Sight(draft.registry, draft.state, draft.viewer)));
    state = withValue(state, path, before);
  }
}

/** Puts the old values back, unless that breaks an invariant. The draft must be seeing the whole table. */
export function revert(draft: Draft, event: SessionEvent): void {
  const { registry, state: present, viewer } = draft;
  const reverted = changesToUndo(draft, event).reduce(
    (state, { path, before }) => withValue(state, path, before),
    present,
  );
  // What comes back lets go of records that were deleted while it was away, if it can stand without them.
  const wasDeleted = (to: string, id: string) => !hasRecord(present, to, id) && !hasRecord(reverted, to, id);
  const state = withReferences(registry, reverted, ({ to, whenDeleted }, id) =>
    whenDeleted === 'CLEAR' && wasDeleted(to, id) ? null : id,
  );
  // Checked now, and not only when the command ends, because the rules that react to an undo rely on it.
  const breach = breachOf(registry, present, state, viewer);
  if (breach) refuseFor(breach, BECAUSE);
  adopt(draft, state);
  draft.marks.undoes = event.seq;
}
