import type { Sheet } from '../../../shared/ghostburn/schema.ts';
import { healthOf, hitPoints, maxHitPoints } from '../../../shared/ghostburn/sheet.ts';
import type { Reserve } from '../../play/game-ui.ts';

export function hitPointReserve(sheet: Sheet): Reserve {
  const state = healthOf(sheet);
  const tone = state === 'Healthy' ? 'good' : state === 'Wounded' || state === 'Hurt' ? 'mixed' : 'bad';
  return { label: 'HP', left: hitPoints(sheet), most: maxHitPoints(sheet), tone, state };
}
