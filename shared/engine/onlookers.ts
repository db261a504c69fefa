// Whose screens a change shows on. A patch that listed a record for an unseen change would tell of that change.
import { diff, isSame } from '../basics/changes.ts';
import { findRecord } from '../basics/records.ts';
import type { Change } from './event.ts';
import type { Registry } from './registry.ts';
import { Sight } from './sight.ts';
import type { Collection, SessionState } from './state.ts';
import { GM_VIEWER, GMS, isGm, isIn, SPECTATOR_VIEWER, viewerAt, type Viewer } from './viewer.ts';

/** A record by its part and id, or a whole part. */
type Place = [part: string, id?: string];

function viewAt(sight: Sight, [part, id]: Place): unknown {
  if (id === undefined) return sight.viewPart(part);
  return sight.viewRecord(part, findRecord<unknown>(sight.state[part as Collection], id));
}

/** The difference between two states, with `seenBy` on each change that a spectator can't see. */
export function diffStates(registry: Registry, before: SessionState, after: SessionState): Change[] {
  const changes: Change[] = diff(before, after);
  if (!changes.some(({ path: [part = ''] }) => registry.isViewed(part))) return changes;

  const watching = (viewer: Viewer) => {
    const [was, is] = [new Sight(registry, before, viewer), new Sight(registry, after, viewer)];
    return { viewer, notices: (place: Place) => !isSame(viewAt(was, place), viewAt(is, place)) };
  };
  const spectator = watching(SPECTATOR_VIEWER);
  let insiders: ReturnType<typeof watching>[] | undefined;

  /** Undefined for everyone. */
  function audiencesAt(place: Place): string[] | undefined {
    if (spectator.notices(place)) return undefined;
    insiders ??= [GM_VIEWER, ...after.seats.map(viewerAt)].map(watching);
    const [anyGm, ...seats] = insiders;
    const gms = anyGm?.notices(place) === true;
    const others = seats.filter(({ viewer, notices }) => !(gms && isGm(viewer)) && notices(place));
    return [...(gms ? [GMS] : []), ...others.map(({ viewer }) => viewer.key)];
  }

  const audiences = new Map<string, string[] | undefined>();
  return changes.map((change) => {
    const [part = '', id] = change.path;
    if (!registry.isViewed(part)) return change;
    const place: Place = registry.part(part).knownTo && id !== undefined ? [part, id] : [part];
    const key = place.join();
    if (!audiences.has(key)) audiences.set(key, audiencesAt(place));
    const seenBy = audiences.get(key);
    return seenBy ? { ...change, seenBy } : change;
  });
}

export const isSeen = (registry: Registry, { path: [part = ''], seenBy }: Change, viewer: Viewer): boolean =>
  registry.isViewed(part) && (!seenBy || seenBy.some((audience) => isIn(audience, viewer)));
