// What follows from a weapon's entry.
import { stepAlong } from './ladder.ts';
import type { Figures, Weapon } from './schema/weapon.ts';
import { RANGES, type DamageStep, type Range } from './vocabulary.ts';

export const MOST_DAMAGE = 999;

export const MULTIPLIERS: Record<DamageStep, number> = { MINIMUM: 1, NORMAL: 2, MAXIMUM: 5 };

export const damageAt = (base: number, step: DamageStep): number => Math.max(base * MULTIPLIERS[step], 1);

export const figuresFrom = (base: number): Figures => ({
  minimum: damageAt(base, 'MINIMUM'),
  normal: damageAt(base, 'NORMAL'),
  maximum: damageAt(base, 'MAXIMUM'),
});

export const FIRING_MODES = ['SINGLE_SHOT', 'BURST_FIRE', 'FULL_AUTO'] as const;
export type FiringMode = (typeof FIRING_MODES)[number];

/** Where a weapon keeps each mode's damage. A melee weapon uses the first pair. */
export const MODE_FIELDS = {
  SINGLE_SHOT: { printed: 'figures', base: 'damage' },
  BURST_FIRE: { printed: 'burstFigures', base: 'burstDamage' },
  FULL_AUTO: { printed: 'autoFigures', base: 'autoDamage' },
} as const satisfies Record<FiringMode, Record<string, keyof Weapon>>;

export const isGun = ({ group }: Pick<Weapon, 'group'>): boolean =>
  group === 'SMALL_ARMS' || group === 'RIFLES';

/** Whether it is a pistol or an SMG. */
export const isOneHandedGun = ({ group, shotgun }: Weapon): boolean => group === 'SMALL_ARMS' && !shotgun;

/** What it deals in the hands of someone this strong. Null for a gun that lacks the mode. */
export function figuresOf(weapon: Weapon, mode: FiringMode, strength: number): Figures | null {
  if (!isGun(weapon)) return weapon.figures ?? figuresFrom(strength + weapon.damage);
  const { printed, base } = MODE_FIELDS[mode];
  return weapon[printed] ?? (weapon[base] ? figuresFrom(weapon[base]) : null);
}

export function optimalRanges({ range, secondRange, scope }: Weapon): Range[] {
  const own = secondRange ? [range, secondRange] : [range];
  const scoped = scope ? own.map((each) => stepAlong(RANGES, each, 1)) : [];
  return RANGES.filter((each) => own.includes(each) || scoped.includes(each));
}
