// Commands that work alike in every game but take that game's own input.
import { z } from 'zod';
import { id, list, maybe } from '../../basics/fields.ts';
import { LIMITS } from '../../basics/limits.ts';
import { command } from '../../engine/command.ts';
import { partyOf } from '../characters/roster.ts';
import { requestOptions } from '../requests/schema.ts';
import { circumstances } from '../rolls/check-schema.ts';
import { rollOptions, type RollOptions } from '../rolls/schema.ts';
import { ask } from './ask.ts';
import { rollCheck } from './roll.ts';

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
      ask(draft, { ...input, characterIds: asked });
    },
  });
