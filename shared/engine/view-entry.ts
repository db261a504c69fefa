// What one viewer may see of an event. Every way out of the server comes through here.
import type { ChangeEntry, Entry, EntryView } from './entry.ts';
import { addsRecord, isCheckpoint, type Change, type SessionEvent } from './event.ts';
import { isSeen } from './onlookers.ts';
import type { ViewPatch } from './patch.ts';
import { patchFor, wholeView } from './patch-for.ts';
import type { Registry } from './registry.ts';
import { OPEN } from './secrecy.ts';
import type { Sight } from './sight.ts';
import { recordIn } from './state.ts';
import { isWhollyPublic, viewFacts } from './view-facts.ts';
import { EVERYONE, isGm, isIn, type Viewer } from './viewer.ts';

/** A checkpoint's patch is the whole view, which stands for the patches of all the entries before it. */
function patchOf(event: SessionEvent, seen: Change[], sight: Sight): ViewPatch {
  if (event.beforeUpgrade) return [];
  return isCheckpoint(event) ? wholeView(sight) : patchFor(seen, sight);
}

/** The records that it added and that the viewer still knows of. */
const addedIds = (seen: Change[], sight: Sight): string[] =>
  seen.filter(addsRecord).flatMap(({ path: [part = '', id = ''] }) => {
    const record = sight.registry.part(part).knownTo && recordIn(sight.state, part, id);
    return record && sight.knowsOf(part, record) ? [id] : [];
  });

/** An edit to a lent NPC's numbers goes to everyone for the borrower's sake. An empty entry would tell the rest of it. */
const isForOtherScreens = ({ changes, seatId }: SessionEvent, viewer: Viewer): boolean =>
  !isGm(viewer) && viewer.seatId !== seatId && changes.some(({ seenBy }) => seenBy);

function asChange(entry: Entry, event: SessionEvent, seen: Change[], sight: Sight): ChangeEntry {
  const change = {
    __typename: 'TableChange',
    ...entry,
    addedIds: isCheckpoint(event) ? [] : addedIds(seen, sight),
    undoes: event.undoes ?? null,
  } as ChangeEntry;
  for (const hooks of sight.registry.entryHooks) hooks.completeChange?.(change, event);
  return change;
}

/**
 * Null when the viewer gets no entry. `sight` is of the present state, for the entry's patch. That can cost as much
 * as a whole view, so leave it out of what is only read. `inFull` adds the facts' parameters that are on request.
 */
export function entryFor(
  event: SessionEvent,
  sight: Sight,
  { patched = true, inFull = false } = {},
): EntryView | null {
  const { registry, game, viewer } = sight;
  if (!isIn(event.audience, viewer)) return null;
  const gm = isGm(viewer);
  const withheld = registry.entryHooks.some((hooks) => hooks.withholdsFacts?.(event, viewer));
  const facts = withheld ? [] : viewFacts(event.facts, { registry, game, gm, inFull, actor: event.seatName });
  const [summary = '', ...details] = facts.flatMap(({ lines }) => lines);
  const seen = event.changes.filter((change) => isSeen(registry, change, viewer));
  // The features' hooks fill in the rest.
  const entry = {
    seq: event.seq,
    at: new Date(event.at).toISOString(),
    kind: event.kind,
    seatId: event.seatId,
    seatName: event.seatName,
    summary,
    details,
    facts,
    threadSeq: event.threadSeq,
    // Whether a GM's entry can be undone may turn on what it did to a hidden NPC.
    undoable: event.undoable && (gm || !event.gmUndoes),
    patch: patched ? patchOf(event, seen, sight) : [],
  } as Entry;
  for (const hooks of registry.entryHooks) hooks.complete?.(entry, sight);
  for (const hooks of registry.entryHooks) {
    const special = hooks.specialise?.(entry, event, sight);
    if (special) return special;
  }
  if (facts.length + seen.length === 0 && isForOtherScreens(event, viewer)) return null;
  return asChange(entry, event, seen, sight);
}

function patchesAlike(registry: Registry, { path: [name = ''] }: Change): boolean {
  const { secrecy, reshapesViews } = registry.part(name);
  return !registry.isViewed(name) || (secrecy === OPEN && !reshapesViews);
}

/** Whether one view of this event serves every viewer but its author. */
export const looksAlike = (registry: Registry, event: SessionEvent): boolean =>
  event.audience === EVERYONE &&
  !isCheckpoint(event) &&
  !event.gmUndoes &&
  event.facts.every((fact) => isWhollyPublic(registry, fact)) &&
  event.changes.every((change) => patchesAlike(registry, change)) &&
  !registry.entryHooks.some((hooks) => hooks.differsByViewer?.(event));
