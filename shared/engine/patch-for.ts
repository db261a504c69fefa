import { deletesCharacter, type Change } from './event.ts';
import { findRecord } from '../basics/records.ts';
import type { SessionState } from './state.ts';
import type { Viewer } from './viewer.ts';
import { knows } from '../features/characters/known.ts';
import type { ViewPatch } from './patch.ts';
import { isRecordPart, VIEW_PARTS, viewPart, viewRecord } from './view.ts';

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
  // Undoing a deletion puts the character at the end of the list, so a client that is catching up needs the new order.
  if (deletesCharacter(change)) return findRecord(present.characters, id) !== undefined;
  return SHARED_RULES.includes(part) || ACCESS_FIELDS[part]?.includes(field) === true;
}

const idOf = ({ path }: Change): string => path[1] ?? '';

/**
 * Whether the viewer saw a record before this change: it removed a whole record that they could see, or it took
 * characters out of a request, which is seen only by those who know one of its characters.
 */
function sawBefore({ path, before }: Change, state: SessionState, viewer: Viewer): boolean {
  const [part = '', , field] = path;
  if (before === undefined || !isRecordPart(part)) return false;
  if (field === undefined) return viewRecord(part, before, state, viewer) !== null;
  return part === 'requests' && field === 'characterIds' && (before as string[]).some(knows(state, viewer));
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

    const seenBefore = new Set(touching.filter((change) => sawBefore(change, state, viewer)).map(idOf));
    return [...new Set(touching.map(idOf))].flatMap((id): ViewPatch => {
      const record = findRecord<unknown>(state[part], id);
      const value = record && viewRecord(part, record, state, viewer);
      if (value) return [{ path: [part, id], value }];
      // Only those who saw a record are told that it is gone, since its id alone says that it existed.
      return seenBefore.has(id) ? [{ path: [part, id] }] : [];
    });
  });
}
