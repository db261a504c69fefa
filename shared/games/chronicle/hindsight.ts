import type { Influence } from '../../features/conditions/influence.ts';
import type { RecordedCheck } from '../../features/rolls/schema.ts';
import { influencesOn, UNBURDENED } from './conditions.ts';
import { ARMOUR_PENALTY } from './plan.ts';
import type { Chronicle, ChronicleSituation } from './types.ts';

/** What conditions do to a test that has been rolled. The armour is what the roll recorded. */
export function inHindsight(situation: ChronicleSituation, check: RecordedCheck<Chronicle>): Influence[] {
  const unburdened = situation.rollerConditions.some(({ name }) => name === UNBURDENED);
  const armour = check.adjustments.filter(({ source }) => source === ARMOUR_PENALTY && !unburdened);
  return [...armour, ...influencesOn(situation, check.tags)];
}
