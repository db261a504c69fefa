// Each value that an undo puts back may be unchanged since, and the whole still not fit the table as it now is.
import { mentions, valueAt } from '../../basics/changes.ts';
import { COLLECTION_LIMITS } from '../../basics/limits.ts';
import { refuse } from '../../basics/refusal.ts';
import { foldName, wordsOf } from '../../basics/text.ts';
import { refuseFull, type Draft } from '../../engine/draft.ts';
import { addsRecord, type Change } from '../../engine/event.ts';
import type { SessionState } from '../../engine/state.ts';
import { ownFields } from '../characters/schema.ts';

/** The parts that remember dice, which are never taken back. */
export const DICE_PARTS = ['provenRolls', 'hazardDice'];

const CHARACTER_ID = /(?<=")character-\d+-\d+(?=")/g;

export const cannotUndo = (reason: string): never =>
  refuse('CONFLICT', `That cannot be undone, because ${reason}.`);

/** Other records know a GM's own condition by its name, and everything else by its id. */
function isInUse(state: SessionState, { path: [part, id = ''], after }: Change): boolean {
  if (part !== 'customConditions')
    return mentions(
      Object.entries(state).filter(([each]) => !DICE_PARTS.includes(each)),
      id,
    );
  const users = [
    state.sceneConditions,
    state.customConditions,
    state.characters.map((each) => each.conditions),
  ];
  return mentions(users, (after as { name: string }).name);
}

function requireFit(draft: Draft, change: Change): void {
  const { state } = draft;
  const [part = ''] = change.path;
  if (addsRecord(change) && isInUse(state, change))
    cannotUndo(`one of the ${wordsOf(part)} that it added is in use`);

  const characterIds = JSON.stringify(change.before ?? null).match(CHARACTER_ID) ?? [];
  if (characterIds.some((id) => !draft.find('characters', id)))
    cannotUndo('a character in it has since been deleted');

  const limit = COLLECTION_LIMITS[part];
  if (limit && (valueAt(state, [part]) as unknown[]).length > limit) refuseFull(part, limit);
}

/** An item that is put back may find its name taken, or its list full. */
function requireSoundSheets(draft: Draft, changes: readonly Change[]): void {
  const edited = changes.filter(({ path }) => path[0] === 'characters' && path.length > 3);
  for (const id of new Set(edited.map(({ path }) => path[1] ?? ''))) {
    const character = draft.find('characters', id);
    if (!character) continue;
    const { sheet, counters } = character;
    if (!draft.game.schemas.sheet.safeParse(sheet).success || !ownFields.counters.safeParse(counters).success)
      cannotUndo('it no longer fits the sheet: a name in it is taken, or a list is full');
  }
}

/** Refuses a draft in which these changes have been reverted, unless it holds together. */
export function requireFitAfterUndo(draft: Draft, changes: readonly Change[]): void {
  for (const change of changes) requireFit(draft, change);
  requireSoundSheets(draft, changes);
  const names = draft.state.customConditions.map(({ name }) => foldName(name));
  if (new Set(names).size < names.length) cannotUndo('another condition now has that name');
}
