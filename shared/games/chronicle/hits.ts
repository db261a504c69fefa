// The ways in which a victim can take a hit that got past their armour or disposition.
import { plural } from '../../basics/text.ts';
import { attitudeOf } from '../../features/characters/access.ts';
import { armourOf, capsOf, composureOf, healthOf, isDead, maxComposure, maxHealth, rankOf } from './sheet.ts';
import { dispositionOf } from './tables.ts';
import type { ChronicleCharacter, Hit, Sheet } from './types.ts';

export const HIT_KINDS = ['DAMAGE', 'INFLUENCE'] as const;
export type HitKind = (typeof HIT_KINDS)[number];

/** What a victim accepts so as to lose less Health or Composure. */
export interface Trade {
  injuries: number;
  wound: boolean;
  frustration: number;
}

type Blow = Pick<Hit, 'kind' | 'amount'>;

export const NO_TRADE: Trade = { injuries: 0, wound: false, frustration: 0 };

/** What armour or disposition takes off a hit. */
export const protectionOf = (
  victim: Pick<ChronicleCharacter, 'sheet' | 'attitude' | 'attitudes'>,
  kind: HitKind,
  attackerId: string | null,
): number =>
  kind === 'DAMAGE' ? armourOf(victim.sheet, 'rating') : dispositionOf(attitudeOf(victim, attackerId)).rating;

/** Taking it in full comes first. None goes past a cap, or further than the hit calls for. */
export function tradesFor(sheet: Sheet, { kind, amount }: Blow): Trade[] {
  if (sheet.minor || isDead(sheet)) return [NO_TRADE];
  const tally = kind === 'DAMAGE' ? 'injuries' : 'frustration';
  // The rank that caps each tally is also how much a point of it takes off.
  const rank = capsOf(sheet)[tally];
  const length = Math.min(rank - sheet[tally], Math.ceil(amount / rank));
  return [
    NO_TRADE,
    ...Array.from({ length }, (_, index) => ({ ...NO_TRADE, [tally]: index + 1 })),
    ...(kind === 'DAMAGE' ? [{ ...NO_TRADE, wound: true }] : []),
  ];
}

/** A tally that is above a lowered cap stays there, so that raising the cap again restores it. */
const raised = (tally: number, amount: number, cap: number): number =>
  Math.max(tally, Math.min(tally + amount, cap));

export function afterHit(
  sheet: Sheet,
  { kind, amount }: Blow,
  { injuries, wound, frustration }: Trade,
): Sheet {
  if (kind === 'INFLUENCE') {
    const lost = Math.max(0, amount - frustration * rankOf(sheet, 'Will'));
    const influence = raised(sheet.influence, lost, maxComposure(sheet));
    return { ...sheet, influence, frustration: sheet.frustration + frustration };
  }
  if (wound) return { ...sheet, wounds: sheet.wounds + 1 };
  const lost = Math.max(0, amount - injuries * rankOf(sheet, 'Endurance'));
  return {
    ...sheet,
    damage: raised(sheet.damage, lost, maxHealth(sheet)),
    injuries: sheet.injuries + injuries,
  };
}

/** "2 injuries", or null for no trade. */
export function describeTrade({ injuries, wound, frustration }: Trade): string | null {
  if (wound) return 'a wound';
  if (injuries > 0) return plural(injuries, 'injury', 'injuries');
  return frustration > 0 ? `${frustration} frustration` : null;
}

export const RESERVE_NAMES: Record<HitKind, string> = { DAMAGE: 'Health', INFLUENCE: 'Composure' };

/** The Health or Composure that this kind of hit wears down. */
export const reserveOf = (sheet: Sheet, kind: HitKind): { left: number; most: number } =>
  kind === 'DAMAGE'
    ? { left: healthOf(sheet), most: maxHealth(sheet) }
    : { left: composureOf(sheet), most: maxComposure(sheet) };

export const reserveChange = (before: Sheet, after: Sheet, kind: HitKind) => ({
  name: RESERVE_NAMES[kind],
  before: reserveOf(before, kind).left,
  after: reserveOf(after, kind).left,
});

export function describeReserve(sheet: Sheet, kind: HitKind): string {
  const { left, most } = reserveOf(sheet, kind);
  return `${RESERVE_NAMES[kind]} ${left} of ${most}`;
}

/** Null while they can go on. */
export function downfallOf(sheet: Sheet, kind: HitKind): 'dead' | 'defeated' | null {
  if (isDead(sheet)) return 'dead';
  return reserveOf(sheet, kind).left === 0 ? 'defeated' : null;
}
