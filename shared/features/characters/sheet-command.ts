import { z } from 'zod';
import { id, readInput } from '../../basics/fields.ts';
import { capitalised } from '../../basics/text.ts';
import { commandsFor } from '../../engine/command.ts';
import type { Draft } from '../../engine/draft.ts';
import { editsBetween } from '../../engine/edits/differences.ts';
import { editInput } from '../../engine/edits/input.ts';
import { mergeEdit } from '../../engine/edits/merge.ts';
import type { GameTypes } from '../../engine/game.ts';
import { sheetEdited } from './facts.ts';
import { controlledCharacter, updateCharacter } from './lookup.ts';
import type { Character } from './schema.ts';

interface SheetCommand<Name, Shape, T extends GameTypes> {
  name: Name;
  /** The fields of the sheet that people edit. */
  fields: Shape;
  /** The sheet with what it leaves unsaid filled in, so that the log can say what a value was. */
  inFull?(sheet: T['sheet']): T['sheet'];
  /** Keeps the rest of the sheet in step, or refuses the edit. */
  edited?(draft: Draft<T>, characterId: string, before: Character<T['sheet']>): void;
}

export const sheetCommandFor =
  <T extends GameTypes>() =>
  <const Name extends string, Shape extends z.ZodRawShape>({
    name,
    fields,
    inFull = (sheet) => sheet,
    edited,
  }: SheetCommand<Name, Shape, T>) =>
    commandsFor<T>()({
      name,
      description: "Changes the fields of a character's sheet that are given. For their player, and GMs.",
      who: 'PLAYER',
      kind: 'CHARACTER',
      undoable: true,
      input: {
        characterId: id.describe('Whose sheet.'),
        ...editInput(capitalised(name.replace(/^edit/, '')), fields),
      },
      run(draft, input) {
        const { characterId, ...given } = input as { characterId: string };
        const before = controlledCharacter(draft, characterId);
        const old = before.sheet as object;
        const sheet = readInput(draft.game.schemas.sheet, mergeEdit(fields, old, given, draft));
        updateCharacter(draft, characterId, { sheet });
        const edits = editsBetween(inFull(before.sheet) as object, inFull(sheet) as object, fields);
        draft.record(sheetEdited, { character: before, edits });
        edited?.(draft, characterId, before);
      },
    });
