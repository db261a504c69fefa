// What a finished test still offers.
import type { CharacterView } from '../../../shared/features/characters/schema.ts';
import type { CheckRollEntry } from '../../../shared/features/rolls/entry-schema.ts';
import { protectionOf, type HitKind } from '../../../shared/games/chronicle/hits.ts';
import type { Sheet } from '../../../shared/games/chronicle/types.ts';

/** What a hit comes to after armour or disposition. Where those are hidden from this viewer, the most that it can be. */
export function amountOn(
  victim: CharacterView<Sheet> | undefined,
  roll: CheckRollEntry,
  kind: HitKind,
): { amount: number; exact: boolean } {
  const offered = roll.verdict?.damage ?? 0;
  if (!victim?.sheet || !victim.attitude || !victim.attitudes) return { amount: offered, exact: false };
  const { sheet, attitude, attitudes } = victim;
  const protection = protectionOf({ sheet, attitude, attitudes }, kind, roll.characterId);
  return { amount: Math.max(0, offered - protection), exact: true };
}
