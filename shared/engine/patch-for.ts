// An entry's patch holds only the parts that it changed. So beyond its own part, a view may depend only on what is
// declared to reshape views, and on which records exist.
import { removesRecord, type Change } from './event.ts';
import type { ViewPatch } from './patch.ts';
import type { Sight } from './sight.ts';
import { recordIn } from './state.ts';

/** Whether a change alters what the viewer may see, or how other parts read. */
function reshapesViews(change: Change, sight: Sight): boolean {
  const [part = '', id = '', field = ''] = change.path;
  if (part === 'seats') return id === sight.viewer.seatId && field === 'role';
  const { reshapesViews } = sight.registry.part(part);
  return reshapesViews === true || reshapesViews?.includes(field) === true;
}

/** Undoing a deletion puts the record at the end of its list, so a client that is catching up needs the new order. */
const wasRestored = (change: Change, sight: Sight): boolean =>
  removesRecord(change) && recordIn(sight.state, change.path[0] ?? '', change.path[1] ?? '') !== undefined;

/** The viewer's present view of what these changes touched. Give it only the changes that they saw. */
export function patchFor(changes: readonly Change[], sight: Sight): ViewPatch {
  if (changes.length === 0) return [];
  if (changes.some((change) => reshapesViews(change, sight))) return wholeView(sight);
  const { registry } = sight;
  return [...new Set(changes.map(({ path: [part = ''] }) => part))].flatMap((part): ViewPatch => {
    const touching = changes.filter(({ path }) => path[0] === part);
    const whole =
      !registry.part(part).knownTo ||
      touching.some((each) => each.path.length === 1 || wasRestored(each, sight));
    if (whole) return [{ path: [part], value: sight.viewPart(part) }];
    return [...new Set(touching.map(({ path: [, id = ''] }) => id))].map((id) => {
      const value = sight.viewRecord(part, recordIn(sight.state, part, id));
      return value === null ? { path: [part, id] } : { path: [part, id], value };
    });
  });
}

export const wholeView = (sight: Sight): ViewPatch =>
  sight.registry.viewParts.map((part) => ({ path: [part], value: sight.viewPart(part) }));
