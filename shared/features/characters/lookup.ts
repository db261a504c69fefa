// Finding and changing one character.
import { refuse } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { Viewer } from '../../engine/viewer.ts';
import type { Viewpoint } from '../../engine/viewpoint.ts';
import { canSee, controls } from './access.ts';
import { actFor } from './acting.ts';
import type { Character } from './schema.ts';

/** A hidden character is refused in the same words as one that does not exist. */
export const noSuchCharacter = (): never => refuse('NOT_FOUND', 'There is no such character.');

/** A character as the table has them: as the actor sees them, unless the command has reached past that. */
export const characterOf = <T extends GameTypes>(table: Viewpoint<T>, id: string): Character<T['sheet']> =>
  table.find('characters', id) ?? noSuchCharacter();

export function requireControl(viewer: Viewer, character: Character): void {
  if (!controls(viewer, character))
    refuse(
      'FORBIDDEN',
      `Only ${character.name}'s player or a GM can do that. Ask them to lend the character.`,
    );
}

/** For an id that a caller sent, where the command may have reached past what they see. */
export function visibleCharacter<T extends GameTypes>(
  table: Viewpoint<T>,
  id: string,
): Character<T['sheet']> {
  const character = characterOf(table, id);
  return canSee(table.viewer, character) ? character : noSuchCharacter();
}

/** A character whom the actor plays. A command that asks for one is recorded as acting for them. */
export function controlledCharacter<T extends GameTypes>(
  table: Viewpoint<T> | Draft<T>,
  id: string,
): Character<T['sheet']> {
  const character = visibleCharacter(table, id);
  requireControl(table.viewer, character);
  if ('marks' in table) actFor(table, character);
  return character;
}

export function updateCharacter<T extends GameTypes>(
  draft: Draft<T>,
  id: string,
  edits: Partial<Character<T['sheet']>>,
): Character<T['sheet']> {
  const edited = { ...characterOf(draft, id), ...edits };
  draft.put('characters', edited);
  return edited;
}

export const updateSheet = <T extends GameTypes>(
  draft: Draft<T>,
  id: string,
  edits: Partial<T['sheet']>,
): Character<T['sheet']> =>
  updateCharacter(draft, id, { sheet: { ...(characterOf(draft, id).sheet as object), ...edits } });
