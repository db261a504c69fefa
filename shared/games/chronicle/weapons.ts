import { findAbility, sameName } from './abilities.ts';
import { obstacleOf } from './obstacle.ts';
import { weaponDamage } from './sheet.ts';
import type { Choice, Sheet, Weapon } from './types.ts';

/** Fighting with no specialty counts as Brawling. */
export const isBrawling = ({ ability, specialty }: Pick<Choice, 'ability' | 'specialty'>): boolean =>
  ability === 'Fighting' && sameName(specialty ?? 'Brawling', 'Brawling');

/** The weapons that could be meant: those of the specialty, or else those that name none or leave it open. */
function weaponsFor(sheet: Sheet, choice: Choice): Weapon[] {
  const { ability, specialty } = choice;
  const weapons = sheet.weapons.filter((weapon) => weapon.ability === ability);
  const exact = weapons.filter((weapon) => specialty && sameName(weapon.specialty ?? '', specialty));
  if (exact.length > 0 || isBrawling(choice)) return exact;
  return weapons.filter((weapon) => weapon.specialty === null || specialty === null);
}

/** An attack that names only an ability and specialty is made with the most damaging weapon that fits them. */
export function armed(choice: Choice, sheet: Sheet | undefined, hasTarget: boolean): Choice {
  if (!sheet || choice.weapon || !choice.ability) return choice;
  if (obstacleOf(choice, findAbility(choice.ability) ?? null, hasTarget) !== 'COMBAT_DEFENSE') return choice;
  const [best] = weaponsFor(sheet, choice).sort((a, b) => weaponDamage(sheet, b) - weaponDamage(sheet, a));
  return best ? { ...choice, weapon: best.name } : choice;
}
