// Commands that work alike in every game but take that game's own input.
import { z } from 'zod';
import { circumstances } from '../rolls/check-schema.ts';
import { editInput } from '../../engine/edits/input.ts';
import { mergeEdit } from '../../engine/edits/merge.ts';
import { id, list, maybe, readInput } from '../../basics/fields.ts';
import type { GameTypes } from '../../engine/game.ts';
import { LIMITS } from '../../basics/limits.ts';
import { capitalised, listOf } from '../../basics/text.ts';
import { isConcealed } from '../characters/access.ts';
import { command, commandsFor } from '../../engine/command.ts';
import { describeEdits, describeRuleEdits } from '../../engine/edits/describe.ts';
import type { Draft } from '../../engine/draft.ts';
import { partyOf } from '../characters/roster.ts';
import { rollCheck } from './roll.ts';
import { ask } from '../requests/lifetime.ts';
import type { Character } from '../characters/schema.ts';
import { requestOptions } from '../requests/schema.ts';
import { rollOptions, type RollOptions } from '../rolls/schema.ts';

/** What a preview and a roll both take. */
export const checkChoices = <Check extends z.ZodObject>(check: Check) => ({
  characterId: maybe(id).describe('Who rolls. Without one, no sheet counts.'),
  answering: maybe(id).describe('The id of the request that this answers, which supplies the check.'),
  check: maybe(check).describe('What they do.'),
  ...circumstances,
  visibility: rollOptions.visibility,
});

export const rollCheckCommand = <const Name extends string, Check extends z.ZodObject>(
  name: Name,
  check: Check,
) =>
  command({
    name,
    description: "Rolls a check. The server works out every adjustment from the session's state.",
    who: 'PLAYER',
    kind: 'ROLL',
    input: {
      ...checkChoices(check),
      ...rollOptions,
      previewed: maybe(z.array(z.string().max(400)).max(LIMITS.adjustments)).describe(
        "A preview's `lines`. If the check has changed since, nothing is rolled and the error says how.",
      ),
    },
    run: (draft, input) => rollCheck(draft, input as RollOptions & { previewed: string[] | null }),
  });

export const requestCheckCommand = <const Name extends string, Check extends z.ZodObject>(
  name: Name,
  check: Check,
) =>
  command({
    name,
    description: 'GM only. Asks characters for a check.',
    who: 'GM',
    kind: 'REQUEST',
    undoable: true,
    input: {
      characterIds: list(id, LIMITS.group).describe('Who is asked. Every player character, if it is empty.'),
      check: check.describe('What is asked.'),
      ...requestOptions,
    },
    run(draft, parsed) {
      const input = parsed as { characterIds: string[]; check: unknown };
      const asked = input.characterIds.length > 0 ? input.characterIds : partyOf(draft).map(({ id }) => id);
      const { title, label, characterIds } = ask(draft, { ...input, characterIds: asked });
      const characters = characterIds.map((each) => draft.character(each));
      for (const some of [characters.filter((each) => !isConcealed(each)), characters.filter(isConcealed)]) {
        if (some.length === 0) continue;
        const who = `${listOf(some.map((each) => each.name))} ${some.length > 1 ? 'are' : 'is'}`;
        draft.note(`${who} asked for ${title}${label ? ` (${label})` : ''}`, ...some);
      }
    },
  });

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
        const { characterId, ...edits } = input as { characterId: string };
        const before = draft.controlledCharacter(characterId);
        const old = before.sheet as object;
        const sheet = readInput(draft.game.schemas.sheet, mergeEdit(fields, old, edits, draft));
        draft.editCharacter(characterId, { sheet });
        const changes = describeEdits(inFull(before.sheet) as object, inFull(sheet) as object, fields);
        draft.noteNumbers(`${before.name}'s sheet: ${changes}`, before);
        edited?.(draft, characterId, before);
      },
    });

export const houseRulesCommand = <const Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  rules: z.ZodObject<Shape>,
) =>
  command({
    name,
    description: 'GM only. Changes the house rules that are given.',
    who: 'GM',
    kind: 'SETTINGS',
    undoable: true,
    input: editInput(capitalised(name.replace(/^set/, '')), rules.shape),
    run(draft, input) {
      const before = draft.state.houseRules as object;
      const after = mergeEdit(rules.shape, before, input, draft);
      draft.set('houseRules', after);
      draft.note(`House rules: ${describeRuleEdits(before, after, rules.shape)}`);
    },
  });
