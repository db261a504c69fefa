import { refuseField } from '../../../basics/refusal.ts';
import { characterOf, updateSheet } from '../../../features/characters/lookup.ts';
import { sheetCommandFor } from '../../../features/characters/sheet-command.ts';
import { refuseStrayThreat } from '../adopt.ts';
import { followHealth } from '../play/health.ts';
import { conditionsOf } from '../play/prompts.ts';
import type { Ghostburn, Sheet } from '../schema.ts';
import { sheetFields } from '../schema/sheet.ts';
import { hitPoints, maxHitPoints } from '../sheet.ts';

/** Changing an ability neither fells nor revives anyone, and changing it back leaves them as they were. */
function damageUnder(most: number, before: Sheet): Pick<Sheet, 'damage' | 'damageSetAside'> {
  if (hitPoints(before) === 0) return { damage: most, damageSetAside: 0 };
  const lost = before.damage + before.damageSetAside;
  const damage = Math.min(lost, most - 1);
  return { damage, damageSetAside: lost - damage };
}

export const editSheet = sheetCommandFor<Ghostburn>()({
  name: 'editGhostburnSheet',
  fields: sheetFields,
  edited(draft, characterId, before) {
    const { name, sheet, npc } = characterOf(draft, characterId);
    refuseStrayThreat(sheet, npc);
    if (
      sheet.criticalMarks > before.sheet.criticalMarks &&
      !conditionsOf(draft, characterId).includes('Critical Condition')
    )
      refuseField('criticalMarks', 'CONFLICT', `${name} is not in Critical Condition`);
    updateSheet(draft, characterId, damageUnder(maxHitPoints(sheet), before.sheet));
    followHealth(draft, characterId, before.sheet);
  },
});
