import type { Sheet } from '../../../../shared/games/ghostburn/schema.ts';
import { hitPoints, maxHitPoints, worstHealth } from '../../../../shared/games/ghostburn/sheet.ts';
import type { Reserve } from '../../../table/game-ui.ts';

export function hitPointReserve(sheet: Sheet, inForce: readonly { name: string }[] = []): Reserve {
  const state = worstHealth(sheet, inForce);
  const tone = state === 'Healthy' ? 'good' : state === 'Wounded' || state === 'Hurt' ? 'mixed' : 'bad';
  return { label: 'HP', left: hitPoints(sheet), most: maxHitPoints(sheet), tone, state };
}
