import { z } from 'zod';
import { TRANSFER_LIMITS } from '../../archive/limits.ts';
import { flag, maybe } from '../../basics/fields.ts';
import { refuse } from '../../basics/refusal.ts';
import { cleanLine } from '../../basics/text.ts';
import { command } from '../../engine/command.ts';
import type { Draft } from '../../engine/draft.ts';
import { isGm, requireGm } from '../../engine/viewer.ts';
import { requireRoomFor } from '../characters/commands.ts';
import { addCharacter, requireAttitude } from '../characters/roster.ts';
import { catalogueAt } from '../conditions/catalogue.ts';
import type { AppliedCondition } from '../conditions/schema.ts';
import { parseCharacterFile } from './character-file.ts';

const MOST_REMARKS = 60;
const REMARK_LENGTH = 500;

type Carried = Pick<AppliedCondition, 'name' | 'source' | 'ending'>;

/** A condition comes along if it lasts until it is removed, and this table has it. */
function lastingConditions(
  draft: Draft,
  carried: Carried[],
  npc: boolean,
  remarks: string[],
): AppliedCondition[] {
  const catalogue = catalogueAt(draft.game, draft.state);
  return carried.flatMap(({ name, source, ending }) => {
    const known = catalogue.find(name);
    if (known && ending === 'REMOVED' && (npc || !known.npcOnly)) {
      const untimed = { untilMinute: null, endsThisTurn: false, observerId: null, difficulty: null };
      return [{ id: draft.newId('condition'), name: known.name, source, ending, ...untimed }];
    }
    remarks.push(
      `Left out: the condition ${name}, which ${known ? 'belongs to another scene' : 'this table lacks'}.`,
    );
    return [];
  });
}

function shortened(remarks: string[]): string[] {
  const lines = remarks
    .slice(0, MOST_REMARKS)
    .map((remark) =>
      cleanLine(remark.length > REMARK_LENGTH ? `${remark.slice(0, REMARK_LENGTH)}…` : remark),
    );
  return remarks.length > MOST_REMARKS
    ? [...lines, `And ${remarks.length - MOST_REMARKS} more like these.`]
    : lines;
}

export const importCharacter = command({
  name: 'importCharacter',
  description:
    "Adds a character from Fairweather's own file, or from one that `Session.characterFormats` lists. " +
    "The entry's `addedIds` has its id, and its `details` say what was left out or assumed.",
  who: 'PLAYER',
  kind: 'CHARACTER',
  undoable: true,
  input: {
    file: z.string().max(TRANSFER_LIMITS.characterFileCharacters).describe('The text of the file.'),
    npc: maybe(z.boolean()).describe('GM only: whether the GM plays them. Left out, the file decides.'),
    hidden: flag().describe('GM only: whether an NPC starts hidden.'),
  },
  run(draft, input) {
    const { game, viewer } = draft;
    if (input.npc || input.hidden) requireGm(viewer, 'add NPCs');
    requireRoomFor(draft, 1);
    const { remarks, ...read } = parseCharacterFile(input.file, game);
    const npc = isGm(viewer) && (input.npc ?? read.npc);
    if (input.hidden && !npc) refuse('BAD_USER_INPUT', 'Only an NPC can be hidden.');
    const character = addCharacter(draft, {
      ...read,
      npc,
      hidden: input.hidden,
      ownerId: isGm(viewer) ? null : viewer.seatId,
      attitude: read.attitude === null ? game.neutralAttitude : requireAttitude(draft, read.attitude),
      conditions: lastingConditions(draft, read.conditions, npc, remarks),
      sheet: game.adoptSheet?.(read.sheet, npc, (remark) => remarks.push(remark)) ?? read.sheet,
    });
    draft.note(`${viewer.name} imports ${character.name}`, character);
    for (const remark of shortened(remarks)) draft.noteNumbers(remark, character);
  },
});
