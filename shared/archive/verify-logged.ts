import { verifyRoll, type Finding, type Rules, type ShownRoll } from '../features/fairness/verify.ts';
import { upgradeLoggedRoll } from '../upgrade/logged-roll.ts';

/** `verifyRoll` for the rules package, whose callers may hold a log that an earlier release wrote. */
export const verifyLoggedRoll = (roll: ShownRoll, game: Rules): Finding =>
  verifyRoll(upgradeLoggedRoll(roll), game);
