import { refuseField } from '../../../basics/refusal.ts';
import { characterOf, updateSheet } from '../../../features/characters/lookup.ts';
import { sheetCommandFor } from '../../../features/characters/sheet-command.ts';
import { destinyAfter } from '../destiny-edits.ts';
import { editableFields } from '../schema/sheet.ts';
import { capsOf, everyAbilityOf } from '../sheet.ts';
import type { Chronicle } from '../types.ts';

export const editChronicleSheet = sheetCommandFor<Chronicle>()({
  name: 'editChronicleSheet',
  fields: editableFields,
  inFull: (sheet) => ({ ...sheet, abilities: everyAbilityOf(sheet) }),
  edited(draft, characterId, { name, sheet: before }) {
    const { sheet } = updateSheet(
      draft,
      characterId,
      destinyAfter(before, characterOf(draft, characterId).sheet),
    );
    const caps = capsOf(sheet);
    // Harm stays as it is under a lowered cap, so that a slip in Endurance or Will can be put right without healing any.
    for (const tally of Object.keys(caps) as (keyof typeof caps)[])
      if (sheet[tally] > caps[tally] && sheet[tally] > before[tally])
        refuseField(tally, 'TOO_LARGE', `the most for ${name} is ${caps[tally]}`);
  },
});
