// An undo in format 1 could leave a table that no command would have made. Each such table now breaks an invariant,
// which would refuse later commands and the import of its archive.
import { withoutDangling } from '../engine/deletion.ts';
import type { SessionState } from '../engine/state.ts';
import { isConcealed } from '../features/characters/access.ts';
import type { Character } from '../features/characters/schema.ts';
import { catalogueAt } from '../features/conditions/catalogue.ts';
import { registry } from '../registry.ts';

/** Without the names of conditions whose definition was deleted. */
function withoutStrayConditions(state: SessionState): SessionState {
  const catalogue = catalogueAt(registry.gameOf(state), state);
  const isDefined = (name: string) => catalogue.find(name) !== undefined;
  const defined = <Held extends { name: string }>(held: Held[]) => held.filter(({ name }) => isDefined(name));
  return {
    ...state,
    customConditions: state.customConditions.map((each) => ({
      ...each,
      implies: each.implies.filter(isDefined),
      replaces: each.replaces.filter(isDefined),
      grants: each.grants.filter(({ condition }) => isDefined(condition)),
    })),
    sceneConditions: defined(state.sceneConditions),
    characters: state.characters.map((each) => ({ ...each, conditions: defined(each.conditions) })),
  };
}

const unlentIfHidden = (character: Character): Character =>
  isConcealed(character) ? { ...character, borrowerId: null } : character;

export const repaired = (state: SessionState): SessionState =>
  withoutDangling(
    registry,
    withoutStrayConditions({ ...state, characters: state.characters.map(unlentIfHidden) }),
  );
