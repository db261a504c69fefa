import { isObject } from '../basics/json.ts';
import type { GameUpgrade, Named } from './format-1.ts';
import { causeOf, codeOf, withLinkedConditions, withToll } from './ghostburn-links.ts';
import { numbered } from './ids.ts';

interface OldSheet {
  weapons: Named[];
  armour: Named[];
  gear: Named[];
  augments: Named[];
  /** The name of the gun of each attack in this turn. */
  shots: string[];
}

interface WithAttack {
  attack: { base: number } | null;
}

const GUNS: unknown[] = ['SMALL_ARMS', 'RIFLES'];
const LEVEL_TARGETS = [8, 14, 20, 26];
const HIGHEST_TARGET = 32;

/** One number gave all three figures, and no hit dealt less than 1. */
const figuresOf = (base: number) => ({
  minimum: Math.max(base, 1),
  normal: Math.max(2 * base, 1),
  maximum: Math.max(5 * base, 1),
});

/** A gun with no damage dealt 1. Now it would have no single shot, so it gets those figures in print. */
const keepingItsDamage = (weapon: unknown) =>
  isObject(weapon) && GUNS.includes(weapon.group) && !weapon.damage
    ? { ...weapon, figures: figuresOf(0) }
    : weapon;

const NEW_ON_WEAPONS = {
  figures: null,
  burstFigures: null,
  autoFigures: null,
  secondRange: null,
  smg: false,
  recoilIgnored: 0,
  gearBonus: 0,
};

/** A roll goes on offering the damage that it offered when it was made. */
function withPresentAttack(holder: WithAttack) {
  if (!holder.attack) return holder;
  const { base, ...attack } = holder.attack;
  const outcomes = { onSuccess: 'NORMAL', onCool: 'MAXIMUM', hitsOnCool: 1, killsOnCool: false, targets: 1 };
  return { ...holder, attack: { ...attack, figures: figuresOf(base), ...outcomes } };
}

export const GHOSTBURN: GameUpgrade = {
  sheet: ({ shots, ...sheet }: OldSheet) => ({
    ...sheet,
    firedIds: shots.flatMap((fired) => numbered(sheet.weapons).find(({ name }) => name === fired)?.id ?? []),
    weapons: numbered(sheet.weapons).map((weapon) => keepingItsDamage({ ...weapon, ...NEW_ON_WEAPONS })),
    armour: numbered(sheet.armour).map((armour) => ({ ...armour, slows: null })),
    gear: numbered(sheet.gear),
    augments: numbered(sheet.augments),
    damageSetAside: 0,
    criticalMarks: 0,
    fades: [],
  }),
  filedSheet: ({ shots: _shots, ...sheet }) =>
    Array.isArray(sheet.weapons) ? { ...sheet, weapons: sheet.weapons.map(keepingItsDamage) } : sheet,
  choice: (choice: object) => ({ ...choice, ruling: null, twoTargets: false }),
  // `recoils` held a gun's name, and is read only as the dice fall.
  basis: (basis: WithAttack) => ({ ...withPresentAttack(basis), ruled: null, recoils: null }),
  terms: withPresentAttack,
  cause: causeOf,
  conditionCause: codeOf,
  state: withLinkedConditions,
  event: withToll,
  // A save was rolled against the nearest level, whatever number its condition showed.
  save: (save) => LEVEL_TARGETS.find((target) => save <= target + 3) ?? HIGHEST_TARGET,
};
