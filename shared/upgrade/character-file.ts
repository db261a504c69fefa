// The upgrade's door for a character file of format 1.
import { isObject, readJson } from '../basics/json.ts';
import { FORMAT_VERSION } from '../engine/event.ts';
import { CHARACTER_FORMAT } from '../features/transfer/character-file.ts';
import { importCharacter } from '../features/transfer/import-character.ts';
import { upgradeOf } from './games.ts';

/** Any other file is left as it is. The sheet's schema fills in whatever else is new. */
export function upgradeCharacterFile(text: string, game: string): string {
  const file = readJson(text, 'The file');
  if (!isObject(file) || file.format !== CHARACTER_FORMAT || file.version !== 1) return text;
  if (!isObject(file.sheet) || typeof file.game !== 'string' || file.game.toUpperCase() !== game) return text;
  const { filedSheet, conditionCause } = upgradeOf(game);
  const withCause = (each: unknown) =>
    isObject(each) && typeof each.name === 'string' && typeof each.source === 'string'
      ? { ...each, cause: conditionCause?.({ name: each.name, source: each.source }) }
      : each;
  return JSON.stringify({
    ...file,
    version: FORMAT_VERSION,
    sheet: filedSheet?.(file.sheet) ?? file.sheet,
    conditions: Array.isArray(file.conditions) ? file.conditions.map(withCause) : file.conditions,
  });
}

/** `importCharacter` for a file from any release. */
export const importAnyCharacter: typeof importCharacter = {
  ...importCharacter,
  run: (draft, input) =>
    importCharacter.run(draft, { ...input, file: upgradeCharacterFile(input.file, draft.game.id) }),
};
