import type { Veil } from '../../engine/fact.ts';
import { subjects } from '../../engine/fact-params.ts';
import { isConcealed } from './access.ts';
import type { Character } from './schema.ts';

function veilOf(character: Character): Veil | undefined {
  if (isConcealed(character)) return 'HIDDEN';
  return character.numbersHidden ? 'GUARDED' : undefined;
}

/** How a fact names characters. One that names a hidden character is for GMs, and so are the details of hidden numbers. */
export const aCharacter = subjects<Character>('characters', ({ name }) => name, veilOf);
