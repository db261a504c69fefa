import type { z } from 'zod';
import { flag, maybe, name, object, whole } from '../../../basics/fields.ts';
import { called } from '../../../engine/edits/fields.ts';
import { figuresOf, FIRING_MODES, isGun, MOST_DAMAGE } from '../weapons.ts';
import { range, weaponGroup } from './codes.ts';

const figure = whole(1, MOST_DAMAGE);

export const figures = object('GhostburnFigures', 'A Damage Array, such as 8/12/18.', {
  minimum: figure.describe('Minimum damage.'),
  normal: figure.describe('Normal damage.'),
  maximum: figure.describe('Maximum damage.'),
});

const fields = object('GhostburnWeapon', "A weapon, as the group's own entry.", {
  name: name.describe('Its name, which no other weapon on the sheet has.'),
  group: weaponGroup.describe('Small arms and rifles are guns.'),
  damage: called(
    'base damage',
    whole(0, 99)
      .default(0)
      .describe(
        "A gun's base damage for one shot, or what a melee weapon adds to Strength. A base deals ×1, ×2 or ×5. " +
          'A gun with 0 here and no `figures` has no single shot.',
      ),
  ),
  burstDamage: called('base damage of a burst', maybe(whole(1, 99)).describe('The base damage of a burst.')),
  autoDamage: called(
    'base damage on full auto',
    maybe(whole(1, 99)).describe('The base damage on full auto.'),
  ),
  figures: called(
    'damage',
    maybe(figures).describe('Printed figures for one shot or blow, in place of `damage` and Strength.'),
  ),
  burstFigures: called(
    'burst damage',
    maybe(figures).describe('Printed figures for a burst, in place of `burstDamage`.'),
  ),
  autoFigures: called(
    'full auto damage',
    maybe(figures).describe('Printed figures for full auto, in place of `autoDamage`.'),
  ),
  range: range.default('NEARBY').describe("A gun's optimal range."),
  secondRange: maybe(range).describe('Its other optimal range, if it has two.'),
  light: flag().describe('Whether it is a light pistol, which has no Recoil.'),
  smg: called('SMG', flag().describe('Whether it is an SMG, which gains nothing from a two-handed grip.')),
  shotgun: flag().describe('Whether it is a shotgun, which cannot reach Far.'),
  scope: flag().describe('Whether it reaches beyond Far and has the next band out as optimal too.'),
  recoilIgnored: whole(0, 2)
    .default(0)
    .describe("How many attacks after a turn's first have no Recoil, from Gas Vents or a Folding Stock."),
  gearBonus: whole(0, 3).default(0).describe('A gear bonus to Firearms with it, as from a Laser Sight.'),
});

export type Figures = z.output<typeof figures>;
export type Weapon = z.output<typeof fields>;
/** A weapon on a sheet. */
export type CarriedWeapon = Weapon & { id: string };

export const weapon = fields.check(({ value, issues }) => {
  if (isGun(value) && !FIRING_MODES.some((mode) => figuresOf(value, mode, 0)))
    issues.push({
      code: 'custom',
      input: null,
      path: ['figures'],
      message: 'a gun needs at least one firing mode',
    });
});
