// What a finished test still offers.
import { succeeded } from '../../shared/checks/success.ts';
import { isDestiny, TEST_USE_CODES, type TestUse } from '../../shared/chronicle/destiny.ts';
import { protectionOf, type HitKind } from '../../shared/chronicle/hits.ts';
import type { HouseRules, Sheet } from '../../shared/chronicle/types.ts';
import type { CharacterView, CheckRollEntry } from '../../shared/session/view/schema.ts';

/** What a hit comes to after armour or disposition. Where those are hidden from this viewer, the most that it can be. */
export function amountOn(
  victim: CharacterView<Sheet> | undefined,
  roll: CheckRollEntry,
  kind: HitKind,
): string {
  const offered = roll.verdict?.damage ?? 0;
  if (!victim?.sheet || !victim.attitude || !victim.attitudes) return `up to ${offered}`;
  const { sheet, attitude, attitudes } = victim;
  return `${Math.max(0, offered - protectionOf({ sheet, attitude, attitudes }, kind, roll.characterId))}`;
}

/** The uses that could improve it. They are read from the pool, which shows even when the terms are hidden. */
export function usefulDestiny({ check, verdict }: CheckRollEntry, rules: HouseRules): TestUse[] {
  if (!check?.pool || !verdict || (rules.oneDestinyPerTest && check.adjustments.some(isDestiny))) return [];
  const improvable = verdict.total !== null && verdict.outcome.degrees < 4;
  const useful: Record<TestUse, boolean> = {
    BONUS_DIE: false,
    KEEP_BONUS_DIE: improvable && check.pool.includes('B'),
    CANCEL_PENALTY_DIE: improvable && /−\d+D/.test(check.pool),
    KEEP_ALL_BONUS_DICE: improvable && check.pool.includes('B') && !check.pool.includes('+1B'),
    ADD_FIVE: improvable,
    SUCCEED: !succeeded(verdict) && check.difficulty !== '',
  };
  return TEST_USE_CODES.filter((use) => useful[use]);
}
