import type { Weapon } from '../../../../shared/games/ghostburn/schema.ts';
import { figuresFrom } from '../../../../shared/games/ghostburn/weapons.ts';

const plain = {
  burstDamage: null,
  autoDamage: null,
  figures: null,
  burstFigures: null,
  autoFigures: null,
  range: 'NEARBY',
  secondRange: null,
  smg: false,
  recoilIgnored: 0,
  gearBonus: 0,
  light: false,
  shotgun: false,
  scope: false,
} as const;

/** Weapons to begin an entry from. A gun has figures, as in its form, so that editing one logs only that figure. */
export const STARTER_WEAPONS: Weapon[] = [
  { ...plain, name: 'Pistol', group: 'SMALL_ARMS', damage: 0, figures: figuresFrom(4) },
  { ...plain, name: 'Rifle', group: 'RIFLES', damage: 0, figures: figuresFrom(9), range: 'FAR' },
  { ...plain, name: 'Blade', group: 'BLADES', damage: 1 },
  { ...plain, name: 'Club', group: 'BLUNT_FORCE', damage: 1 },
];
