import { z } from 'zod';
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
import { characterImported, importRemarks } from './facts.ts';
import { CHARACTER_FILE_CHARACTERS } from './limits.ts';

const MOST_REMARKS = 60;
const REMARK_LENGTH = 500;

type Carried = Pick<AppliedCondition, 'name' | 'source' | 'cause' | 'ending'>;

/** A condition comes along if it lasts until it is removed, and this table has it. */
function lastingConditions(
  draft: Draft,
  carried: Carried[],
  npc: boolean,
  remarks: string[],
): AppliedCondition[] {
  const catalogue = catalogueAt(draft.game, draft.state);
  return carried.flatMap(({ name, source, cause, ending }) => {
    const known = catalogue.find(name);
    if (known && ending === 'REMOVED' && (npc || !known.npcOnly)) {
      const untimed = { untilMinute: null, endsThisTurn: false, difficulty: null };
      const unlinked = { observerId: null, sourceId: null };
      return [
        { id: draft.newId('condition'), name: known.name, source, cause, ending, ...untimed, ...unlinked },
      ];
    }
    remarks.push(
      `Left out: the condition ${name}, which ${known ? 'belongs to another scene' : 'this table lacks'}.`,
    );
    return [];
  });
}

const shortened = (remark: string): string =>
  cleanLine(remark.length > REMARK_LENGTH ? `${remark.slice(0, REMARK_LENGTH)}…` : remark);

export const importCharacter = command({
  name: 'importCharacter',
  description:
    "Adds a character from Fairweather's own file, or from one that `Session.characterFormats` lists. " +
    "The entry's `addedIds` has its id, and its `details` say what was left out or assumed.",
  who: 'PLAYER',
  kind: 'CHARACTER',
  undoable: true,
  input: {
    file: z.string().max(CHARACTER_FILE_CHARACTERS).describe('The text of the file.'),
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
    draft.record(characterImported, { character });
    if (remarks.length === 0) return;
    const listed = remarks.slice(0, MOST_REMARKS).map(shortened);
    draft.record(importRemarks, { character, remarks: listed, more: remarks.length - listed.length });
  },
});
