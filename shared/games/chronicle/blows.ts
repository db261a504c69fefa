// Putting a blow on a sheet, at once or when its victim has chosen how to bear it.
import { defeated, harmed } from '../../features/characters/facts.ts';
import { characterOf, updateCharacter, updateSheet } from '../../features/characters/lookup.ts';
import type { ChronicleDraft } from './commands/command.ts';
import { hitBorne, hitSoftened, hitWaits } from './conflict-facts.ts';
import {
  afterHit,
  downfallOf,
  NO_TRADE,
  reserveChange,
  reserveOf,
  tradesFor,
  type HitKind,
  type Trade,
} from './hits.ts';
import { isDead, SHEET_LIMITS } from './sheet.ts';
import type { ChronicleCharacter, Hit, Sheet } from './types.ts';

const DOWNFALLS = { dead: 'DEAD', defeated: 'DEFEATED' } as const;

function suffer(draft: ChronicleDraft, victim: ChronicleCharacter, sheet: Sheet, kind: HitKind): void {
  updateCharacter(draft, victim.id, { sheet });
  const downfall = downfallOf(sheet, kind);
  if (downfall && downfall !== downfallOf(victim.sheet, kind))
    draft.record(defeated, { character: victim, downfall: DOWNFALLS[downfall], minute: null });
}

/**
 * Lands a blow, less `protection`. It waits on the sheet if the victim has a choice. `harmed` is recorded whether it
 * is stopped, waits or is taken at once, so that its presence tells nothing of hidden numbers.
 */
export function landBlow(
  draft: ChronicleDraft,
  victimId: string,
  dealt: Omit<Hit, 'id'>,
  protection = 0,
): void {
  const character = characterOf(draft, victimId);
  const { sheet } = character;
  const blow = { ...dealt, amount: Math.max(0, dealt.amount - protection) };
  const { kind, amount, attackerId } = blow;
  const waits = amount > 0 && tradesFor(sheet, blow).length > 1 && sheet.hits.length < SHEET_LIMITS.hits;
  const after = waits
    ? { ...sheet, hits: [...sheet.hits, { id: draft.newId('hit'), ...blow }] }
    : afterHit(sheet, blow, NO_TRADE);
  const reserve = waits || amount === 0 ? null : reserveChange(sheet, after, kind);
  // `hitDealt` has already named an attacker.
  draft.record(harmed, { character, kind, amount, source: attackerId ? null : blow.source, reserve });
  if (protection > 0) draft.record(hitSoftened, { character, kind, amount: dealt.amount, protection });
  if (waits) draft.record(hitWaits, { character, kind, amount });
  suffer(draft, character, after, kind);
}

export function bearHit(draft: ChronicleDraft, victimId: string, hit: Hit, trade: Trade): void {
  const { hits } = characterOf(draft, victimId).sheet;
  const character = updateSheet(draft, victimId, { hits: hits.filter(({ id }) => id !== hit.id) });
  const { kind, amount } = hit;
  const after = afterHit(character.sheet, hit, trade);
  const fatal = isDead(after) && !isDead(character.sheet);
  draft.record(hitBorne, { character, kind, amount, trade, fatal, ...reserveOf(after, kind) });
  suffer(draft, character, after, kind);
}

/** Waiting out a hit must not escape it, so what still waits when a conflict ends is borne in full. */
export function bearWaitingHits(draft: ChronicleDraft, victimId: string, kind: HitKind): void {
  for (const hit of characterOf(draft, victimId).sheet.hits)
    if (hit.kind === kind) bearHit(draft, victimId, hit, NO_TRADE);
}
