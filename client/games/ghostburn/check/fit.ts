import { foldName } from '../../../../shared/basics/text.ts';
import { hasOwnLevel } from '../../../../shared/games/ghostburn/check/base-level.ts';
import { taskOf } from '../../../../shared/games/ghostburn/check/task.ts';
import type { Check, Sheet } from '../../../../shared/games/ghostburn/schema.ts';

/** The same check without the choices that no longer apply, after a change of roller, target or weapon. */
export function fitted(
  check: Check,
  sheet: Sheet | null,
  target: { npc: boolean } | null,
  isGm: boolean,
): Check {
  const { weapons } = taskOf({ ...check, weapon: null, twoTargets: false }, sheet);
  const weapon = weapons.find(({ name }) => foldName(name) === foldName(check.weapon ?? ''))?.name ?? null;
  const { trick, ranges, shifts } = taskOf({ ...check, weapon, twoTargets: false }, sheet);
  const replacement = isGm && trick?.level ? check.level : null;
  return {
    ...check,
    weapon,
    twoTargets: check.twoTargets && trick?.splitDamage !== undefined,
    level: hasOwnLevel(trick, target) ? replacement : (check.level ?? 'MODERATE'),
    range: ranges.find((range) => range === check.range) ?? null,
    shifts: check.shifts.filter((code) => shifts.some((shift) => shift.code === code)),
  };
}
