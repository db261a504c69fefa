import type { SessionView } from '../../../shared/engine/state.ts';
import { isConcealed } from '../../../shared/features/characters/access.ts';
import type { PreparedScene } from '../../../shared/features/scenes/schema.ts';
import type { Desk } from '../../table/desk.svelte.ts';
import type { Table } from '../../table/table.svelte.ts';
import { findCharacter, nameOf } from '../characters/cast.ts';

type Member = PreparedScene['cast'][number];

export const describeMember = (view: SessionView, { characterId, count }: Member): string =>
  `${nameOf(view, characterId)}${count > 1 ? ` ×${count}` : ''}`;

/** Those of its cast whom players cannot see yet. */
export const unseenIn = (view: SessionView, { cast }: PreparedScene): Member[] =>
  cast.filter(({ characterId }) => {
    const character = findCharacter(view, characterId);
    return character !== undefined && isConcealed(character);
  });

/** What players have seen can't be taken back, so a scene that shows them someone asks first. False if it is refused. */
export async function startScene(table: Table, desk: Desk, scene: PreparedScene): Promise<boolean> {
  if (unseenIn(table.view, scene).length === 0)
    return (await table.send('startScene', { id: scene.id })) !== null;
  desk.open({ kind: 'scene', sceneId: scene.id });
  return true;
}
