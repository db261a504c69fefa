import type { SessionView } from '../../../../shared/engine/state.ts';
import { TEST_USES } from '../../../../shared/games/chronicle/destiny.ts';
import type { Choice } from '../../../../shared/games/chronicle/types.ts';
import { nameOf } from '../../../features/characters/cast.ts';

/** Names what is chosen under "Help, time and Destiny", for wherever those controls are out of sight. */
export const advantageMarks = (check: Choice, view: SessionView): (string | false)[] => [
  ...check.helperIds.map((id) => `${nameOf(view, id)} assists`),
  check.destiny !== null && `Destiny: ${TEST_USES[check.destiny].name}`,
  check.extraTime > 0 && `Extra time: ${check.extraTime}`,
  !check.underPressure && 'No pressure',
  check.influenceAbility !== null && `Influence from ${check.influenceAbility}`,
];
