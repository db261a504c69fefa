import type { z } from 'zod';
import { TEXT_LIMITS } from '../../basics/limits.ts';
import { refuse } from '../../basics/refusal.ts';
import { cleanText, foldName, listOf } from '../../basics/text.ts';
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import { GM_VIEWER, SPECTATOR_VIEWER, type Viewer } from '../../engine/viewer.ts';
import { Viewpoint } from '../../engine/viewpoint.ts';
import { isConcealed } from './access.ts';
import { characterOf, updateCharacter } from './lookup.ts';
import { ownFields, type Character } from './schema.ts';
import { isDeadIn } from './standing.ts';

export type CharacterParts<Sheet> = Pick<Character, 'name' | 'npc'> &
  Partial<Omit<Character<Sheet>, 'id' | 'counters'>> & { counters?: z.input<typeof ownFields.counters> };

/** Adds a character without a word in the log. */
export function addCharacter<T extends GameTypes>(
  draft: Draft<T>,
  parts: CharacterParts<T['sheet']>,
): Character<T['sheet']> {
  const character: Character<T['sheet']> = {
    ownerId: null,
    borrowerId: null,
    notes: '',
    indoors: false,
    lit: false,
    status: 'ACTIVE',
    hidden: false,
    numbersHidden: parts.npc,
    difficultyHidden: false,
    conditions: [],
    attitude: draft.game.neutralAttitude,
    attitudes: [],
    sheet: draft.game.newSheet(parts.npc),
    ...parts,
    counters: ownFields.counters.parse(parts.counters),
    id: draft.newId('character'),
  };
  draft.put('characters', character);
  return character;
}

const stemOf = (name: string): string => cleanText(name.slice(0, TEXT_LIMITS.name - 4));

/** An NPC's name without the number that tells them from others of their kind. */
export const kindOf = ({ name }: Character): string => name.replace(/ \d+$/, '');

/** The names in play as far as these onlookers know, so that no number is skipped for a namesake hidden from them. */
function namesInPlay({ registry, state }: Draft, onlookers: Viewer): Set<string> {
  const { characters } = new Viewpoint(registry, state, onlookers).state;
  return new Set(characters.filter(({ status }) => status === 'ACTIVE').map(({ name }) => name));
}

function nextNumbered(name: string, taken: Set<string>): string {
  let number = taken.has(name) ? 2 : 1;
  while (taken.has(`${stemOf(name)} ${number}`)) number++;
  return `${stemOf(name)} ${number}`;
}

/** The name for an NPC who comes into sight: their own, unless someone there already has it. */
export function nameInSight(draft: Draft, npc: Character): string {
  if (!isConcealed(characterOf(draft, npc.id))) return npc.name;
  const taken = namesInPlay(draft, SPECTATOR_VIEWER);
  return taken.has(npc.name) ? nextNumbered(kindOf(npc), taken) : npc.name;
}

/** Adds several alike, numbered on from any that are already in play: "Guard 3", "Guard 4". */
export function addCopies(draft: Draft, parts: CharacterParts<unknown>, count: number): Character[] {
  const taken = namesInPlay(draft, parts.hidden ? GM_VIEWER : SPECTATOR_VIEWER);
  const hasNamesake = taken.has(parts.name) || taken.has(`${stemOf(parts.name)} 1`);
  const numbered = count > 1 || (parts.npc && parts.status !== 'TEMPLATE' && hasNamesake);
  return Array.from({ length: count }, () => {
    const name = numbered ? nextNumbered(parts.name, taken) : parts.name;
    taken.add(name);
    const conditions = (parts.conditions ?? []).map((each) => ({ ...each, id: draft.newId('condition') }));
    return addCharacter(draft, { ...parts, conditions, name });
  });
}

export function requireAttitude({ game }: Draft, attitude: string): string {
  const known = game.attitudes.find((each) => foldName(each) === foldName(attitude));
  return known ?? refuse('BAD_USER_INPUT', `The attitudes in ${game.name} are ${listOf(game.attitudes)}.`);
}

/** Sets the holder's attitude to one character, or to anyone else when `towardId` is null. */
export function setAttitude(draft: Draft, holderId: string, towardId: string | null, attitude: string): void {
  const others = characterOf(draft, holderId).attitudes.filter(({ id }) => id !== towardId);
  updateCharacter(
    draft,
    holderId,
    towardId ? { attitudes: [...others, { id: towardId, attitude }] } : { attitude },
  );
}

/** The living player characters who are in play. */
export const partyOf = <T extends GameTypes>({ game, state }: Draft<T>): Character<T['sheet']>[] =>
  state.characters.filter((each) => !each.npc && each.status === 'ACTIVE' && !isDeadIn(game, each));
