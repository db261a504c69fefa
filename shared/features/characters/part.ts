import { z } from 'zod';
import { valueAt } from '../../basics/changes.ts';
import { pathInWords } from '../../engine/edits/describe.ts';
import type { GameTypes } from '../../engine/game.ts';
import { records } from '../../engine/part.ts';
import { OPEN, seenBy } from '../../engine/secrecy.ts';
import type { Sight } from '../../engine/sight.ts';
import { canSee, controls } from './access.ts';
import { inForceOn } from './held.ts';
import { character, characterView, type Character, type CharacterView } from './schema.ts';

declare module '../../engine/state.ts' {
  interface Parts<T extends GameTypes> {
    characters: Character<T['sheet']>[];
  }
  interface ViewParts<T extends GameTypes> {
    characters: CharacterView<T['sheet']>[];
  }
}

const NUMBERS = seenBy<Character>(
  (character, { viewer }) => !character.numbersHidden || controls(viewer, character),
);

/** "Vex's Longsword damage". For a field that the viewer cannot see, just "Vex". */
function nameOfField(seen: Character, path: readonly string[], { game }: Sight): string {
  const [key, ...rest] = path;
  if (key === undefined || (valueAt(seen, [key]) === null && seen.sheet === null)) return seen.name;
  const field =
    key === 'sheet' && rest.length > 0
      ? pathInWords(game.schemas.sheet.shape, seen.sheet, rest)
      : pathInWords(character.shape, seen, [...path]);
  return field ? `${seen.name}'s ${field}` : seen.name;
}

export const charactersPart = records<Character>({
  schema: z.array(character),
  limit: 600,
  knownTo: (character, { viewer }) => canSee(viewer, character),
  fields: {
    id: OPEN,
    name: OPEN,
    npc: OPEN,
    ownerId: OPEN,
    borrowerId: OPEN,
    status: OPEN,
    hidden: OPEN,
    numbersHidden: OPEN,
    difficultyHidden: OPEN,
    indoors: OPEN,
    lit: OPEN,
    conditions: OPEN,
    notes: NUMBERS,
    counters: NUMBERS,
    attitude: NUMBERS,
    attitudes: NUMBERS,
    sheet: NUMBERS,
  },
  view: {
    schema: z.array(characterView).describe('The characters that the viewer knows of.'),
    // Wounded and its like show even when the numbers behind them don't.
    from: (seen, { game, state }, whole) => ({ inForce: inForceOn(game, state, whole), ...seen }),
  },
  called: nameOfField,
  reshapesViews: ['hidden', 'status', 'ownerId', 'borrowerId', 'difficultyHidden'],
});
