import { deletesCharacter, type Change } from '../event.ts';
import { findRecord } from '../records.ts';
import type { SessionState } from '../state.ts';
import type { Viewer } from '../viewer.ts';
import type { ViewPatch } from './patch.ts';
import { isRecordPart, VIEW_PARTS, viewPart, viewRecord } from './session.ts';

const ACCESS_FIELDS: Readonly<Record<string, readonly string[]>> = {
  characters: ['hidden', 'status', 'ownerId', 'borrowerId', 'difficultyHidden'],
  notes: ['gmOnly'],
};
const SHARED_RULES = ['customConditions', 'sceneConditions', 'houseRules'];
/** The two large parts. Any record of theirs that named a character is changed along with the deletion. */
const SPARED_BY_DELETION = ['characters', 'notes'];

/** Whether a change alters what the viewer may see, or how other parts read. Then the whole view is sent. */
function reshapesViews(change: Change, present: SessionState, viewer: Viewer): boolean {
  const [part = '', id = '', field = ''] = change.path;
  if (part === 'seats') return id === viewer.seatId && field === 'role';
  // One who has since been brought back is in another place in the list.
  if (deletesCharacter(change)) return findRecord(present.characters, id) !== undefined;
  return SHARED_RULES.includes(part) || ACCESS_FIELDS[part]?.includes(field) === true;
}

/** The viewer's view, in this state, of what the changes touched. `present` is for a state that is past. */
export function patchFor(
  changes: readonly Change[],
  state: SessionState,
  viewer: Viewer,
  present = state,
): ViewPatch {
  if (changes.length === 0) return [];
  const reshaped = changes.some((change) => reshapesViews(change, present, viewer));
  const deleting = changes.some(deletesCharacter);
  return VIEW_PARTS.flatMap((part): ViewPatch => {
    const whole = reshaped || (deleting && !SPARED_BY_DELETION.includes(part));
    const touching = changes.filter(({ path }) => path[0] === part);
    if (!whole && touching.length === 0) return [];
    if (whole || !isRecordPart(part) || touching.some(({ path }) => path.length === 1))
      return [{ path: [part], value: viewPart(part, state, viewer) }];

    const changeOf = new Map(touching.map((change) => [change.path[1] ?? '', change]));
    return [...changeOf].flatMap(([id, { path, before }]): ViewPatch => {
      const record = findRecord<unknown>(state[part], id);
      const value = record && viewRecord(part, record, state, viewer);
      if (value) return [{ path: [part, id], value }];
      // Only those who saw a record are told that it is gone, since its id alone says that it existed.
      const wasSeen = path.length === 2 && before !== undefined && viewRecord(part, before, state, viewer);
      return wasSeen ? [{ path: [part, id] }] : [];
    });
  });
}
