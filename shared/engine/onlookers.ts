// Whose screens a change shows on. A patch that listed a record for an unseen change would tell of that change.
import { diff, isSame } from '../basics/changes.ts';
import type { Change } from './event.ts';
import type { Registry } from './registry.ts';
import { Sight } from './sight.ts';
import { recordIn, type SessionState } from './state.ts';
import { GM_VIEWER, GMS, isGm, isIn, SPECTATOR_VIEWER, viewerAt, type Viewer } from './viewer.ts';

/** A record, or a whole part, that has changed. */
interface Place {
  part: string;
  id?: string | undefined;
  /** The record's fields that changed. Empty if it came or went. */
  fields: Set<string>;
}

/** One viewer's sight before and after. */
type Watch = [was: Sight, is: Sight];

const recordAt = ({ state }: Sight, { part, id = '' }: Place) => recordIn(state, part, id);

const viewAt = (sight: Sight, place: Place): unknown =>
  place.id === undefined ? sight.viewPart(place.part) : sight.viewRecord(place.part, recordAt(sight, place));

const notices = ([was, is]: Watch, place: Place): boolean => !isSame(viewAt(was, place), viewAt(is, place));

/**
 * Gives a quick test of whether a seat sees any field of a record change. Whole views of hundreds of NPCs, for dozens
 * of seats, would stall the server.
 */
function fieldWatcher([was, is]: Watch, place: Place): (seat: Watch) => boolean {
  const [before, after] = [recordAt(was, place), recordAt(is, place)];
  const { fields } = is.registry.part(place.part);
  if (!before || !after || !fields) return () => true;
  const keys = [...place.fields];
  const see = (record: Record<string, unknown>, key: string, sight: Sight) =>
    fields[key]?.(record[key] as never, record as never, sight);
  return (seat) => keys.some((key) => !isSame(see(before, key, seat[0]), see(after, key, seat[1])));
}

/** The difference between two states, with `seenBy` on each change that a spectator can't see. */
export function diffStates(registry: Registry, before: SessionState, after: SessionState): Change[] {
  const changes: Change[] = diff(before, after);
  if (!changes.some(({ path: [part = ''] }) => registry.isViewed(part))) return changes;

  const places = new Map<string, Place>();
  function placeOf({ path: [part = '', key, field] }: Change): Place {
    const id = registry.part(part).knownTo ? key : undefined;
    const place = places.get(`${part}/${id}`) ?? { part, id, fields: new Set() };
    if (id !== undefined && field !== undefined) place.fields.add(field);
    places.set(`${part}/${id}`, place);
    return place;
  }

  const watch = (viewer: Viewer): Watch => [
    new Sight(registry, before, viewer),
    new Sight(registry, after, viewer),
  ];
  const [spectator, anyGm] = [watch(SPECTATOR_VIEWER), watch(GM_VIEWER)];
  let seats: Watch[] | undefined;

  /** Undefined for everyone. */
  function audiencesAt(place: Place): string[] | undefined {
    if (!registry.isViewed(place.part) || notices(spectator, place)) return undefined;
    const gms = notices(anyGm, place);
    // What a view works out from a record's secrets, a spectator who knows the record would have noticed.
    const isOnShow = place.id !== undefined && viewAt(spectator[1], place) !== null;
    const mayNotice = isOnShow ? fieldWatcher(spectator, place) : () => true;
    const others = (seats ??= after.seats.map((seat) => watch(viewerAt(seat))))
      .filter(([{ viewer }]) => !(gms && isGm(viewer)))
      .filter((seat) => mayNotice(seat) && notices(seat, place));
    return [...(gms ? [GMS] : []), ...others.map(([{ viewer }]) => viewer.key)];
  }

  const placed = changes.map((change) => ({ change, place: placeOf(change) }));
  const audiences = new Map([...places.values()].map((place) => [place, audiencesAt(place)]));
  return placed.map(({ change, place }) => {
    const seenBy = audiences.get(place);
    return seenBy ? { ...change, seenBy } : change;
  });
}

export const isSeen = (registry: Registry, { path: [part = ''], seenBy }: Change, viewer: Viewer): boolean =>
  registry.isViewed(part) && (!seenBy || seenBy.some((audience) => isIn(audience, viewer)));
