// One character as a file: Fairweather's own, or another program's.
import { z } from 'zod';
import { flag, list, maybe, name, readInput } from '../../basics/fields.ts';
import { isObject, readJson } from '../../basics/json.ts';
import { LIMITS } from '../../basics/limits.ts';
import { refuse } from '../../basics/refusal.ts';
import { sentenceCase } from '../../basics/text.ts';
import { FORMAT_VERSION } from '../../engine/event.ts';
import type { Game } from '../../engine/game.ts';
import { ownFields, type CharacterView } from '../characters/schema.ts';
import { appliedCondition } from '../conditions/schema.ts';

export const CHARACTER_FORMAT = 'fairweather-character';

const carried = z.object({
  name,
  npc: flag(),
  notes: ownFields.notes,
  counters: ownFields.counters,
  attitude: maybe(name),
  conditions: list(
    appliedCondition.pick({ name: true, source: true, cause: true, ending: true }),
    // The rules can take a character past the limit that commands keep to.
    2 * LIMITS.conditionsPerCharacter,
  ),
  sheet: z.looseObject({}),
});

export interface ReadCharacter {
  /** As Fairweather's own file has them. They are checked like one. */
  fields: z.input<typeof carried>;
  /** What did not come along, or was assumed, a line each. */
  remarks: string[];
}

/** Another program's file for a character. */
export interface ForeignFormat {
  name: string;
  /** Null when the file is not of this format. */
  read(file: Record<string, unknown>): ReadCharacter | null;
}

/** Null when the viewer may not see the character's numbers. */
export function makeCharacterFile(game: string, character: CharacterView): string | null {
  const { name, npc, notes, counters, attitude, sheet } = character;
  if (sheet === null) return null;
  const conditions = character.conditions
    .filter(({ observerId }) => observerId === null)
    .map(({ name, source, cause, ending }) => ({ name, source, cause, ending }));
  const file = {
    format: CHARACTER_FORMAT,
    version: FORMAT_VERSION,
    game,
    name,
    npc,
    notes,
    counters,
    attitude,
    conditions,
    sheet,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** A file of an earlier format has been through `shared/upgrade/` by now. */
function readOwn(file: Record<string, unknown>, game: Game): ReadCharacter {
  const heading = readInput(z.object({ version: z.int().min(1), game: name }), file);
  if (heading.version > FORMAT_VERSION)
    refuse(
      'BAD_USER_INPUT',
      'A newer release of Fairweather wrote this file. The host must upgrade this server.',
    );
  if (heading.game.toUpperCase() !== game.id)
    refuse(
      'BAD_USER_INPUT',
      `That is a ${sentenceCase(heading.game)} character, and this session plays ${game.name}.`,
    );
  const { format: _format, version: _version, game: _game, ...fields } = file;
  const unknown = (given: unknown, shape: object): string[] =>
    isObject(given) ? Object.keys(given).filter((key) => !Object.hasOwn(shape, key)) : [];
  const strays = [...unknown(fields, carried.shape), ...unknown(fields.sheet, game.schemas.sheet.shape)];
  return {
    fields: fields as ReadCharacter['fields'],
    remarks: strays.map((key) => `Left out: "${key}", which is not a field of a ${game.name} character.`),
  };
}

function readForeign(file: unknown, { name, foreignFormats = [] }: Game): ReadCharacter {
  for (const format of foreignFormats) {
    const read = isObject(file) && format.read(file);
    if (read) return read;
  }
  const kinds = ["Fairweather's own character files", ...foreignFormats.map((format) => format.name)];
  return refuse(
    'BAD_USER_INPUT',
    `That is not a character file. A ${name} session reads ${kinds.join(' and ')}.`,
  );
}

export function parseCharacterFile(text: string, game: Game) {
  const file = readJson(text, 'The file');
  const { fields, remarks } =
    isObject(file) && file.format === CHARACTER_FORMAT ? readOwn(file, game) : readForeign(file, game);
  return { ...readInput(carried.extend({ sheet: game.schemas.sheet }), fields), remarks };
}
