import { z } from 'zod';
import { flag, list, maybe, name, object, whole } from '../../../basics/fields.ts';
import { called, itemList, tally } from '../../../engine/edits/fields.ts';
import { itemRef } from '../../../engine/references.ts';
import { MOST_ENTRIES } from '../sheet.ts';
import { findTrick } from '../tricks.ts';
import { ABILITIES, DEFENCES, fieldOf, SKILLS, termOf, WEAPON_GROUPS } from '../vocabulary.ts';
import { ability, level, skill, weaponGroup } from './codes.ts';
import { weapon } from './weapon.ts';

const fieldsFor = <Code extends string, Field extends z.ZodType>(
  codes: readonly Code[],
  field: Field,
  describe: (term: string) => string,
) =>
  Object.fromEntries(
    codes.map((code) => [fieldOf(code), called(termOf(code), field).describe(describe(termOf(code)))]),
  ) as Record<Lowercase<Code>, Field>;

const armour = object('GhostburnArmour', "Armour, as the group's own entry.", {
  name: name.describe('Its name.'),
  against: list(weaponGroup, WEAPON_GROUPS.length).describe('The weapons whose damage it Reduces.'),
  slows: maybe(z.boolean()).describe(
    'Whether its wearer is Movement Impaired. If null, it is when rated against all four groups, as Hard Armor is.',
  ),
});

const gear = object('GhostburnGear', 'Gear that helps a skill. Only the best for a skill counts.', {
  name: name.describe('Its name.'),
  skill: skill.describe('The skill that it helps.'),
  bonus: whole(1, 3).default(1).describe('Its bonus.'),
});

const augment = object('GhostburnAugment', 'An augmentation that helps a skill or raises an ability.', {
  name: name.describe('Its name.'),
  skill: maybe(skill).describe('The skill that it helps. Only the best for a skill counts.'),
  ability: maybe(ability).describe('The ability that it raises. Increases add up, to +3.'),
  bonus: whole(1, 3).default(1).describe('Its bonus or increase.'),
}).refine((each) => (each.skill === null) !== (each.ability === null), {
  path: ['skill'],
  error: 'give either a skill or an ability',
});

const fade = object('GhostburnFade', 'A Fade that brings Stress.', {
  trick: name.describe('The trick.'),
  level: level.describe('The level that its Stress is checked at.'),
});

const trickName = name
  .overwrite((typed) => findTrick(typed)?.name ?? typed)
  .refine((typed) => findTrick(typed), 'there is no such trick');

/** The fields of a sheet that people edit. */
export const sheetFields = {
  ...fieldsFor(ABILITIES, whole(1, 5).default(2), (term) => `${term}, before augmentations.`),
  ...fieldsFor(SKILLS, whole(0, 3).default(0), (term) => `The skill bonus for ${term}.`),
  favoredSkill: maybe(skill).describe('The skill on which Luck adds 3 rather than 2.'),
  signatureTricks: list(trickName, 40).describe('The signature tricks that they have learned.'),
  gear: itemList(gear, MOST_ENTRIES).describe('Gear that gives a bonus.'),
  augments: itemList(augment, MOST_ENTRIES).describe('Augmentations that give a bonus.'),
  clearview: called('Clearview eyes', flag()).describe(
    'Whether they have the eye mod that sees through rain and fog.',
  ),
  weapons: itemList(weapon, MOST_ENTRIES, 'UNIQUE').describe(
    'Their weapons. A check takes the first that suits, unless it names one.',
  ),
  armour: itemList(armour, MOST_ENTRIES).describe('The armour that they wear.'),
  maxLuck: called('Luck each evening', whole(1, 3).default(1)).describe(
    'The Luck that they start each evening with.',
  ),
  luckSpent: called('Luck spent', tally(0, 3).default(0)).describe(
    'The Luck that they have spent this evening.',
  ),
  threat: called('Threat', maybe(whole(1, 20))).describe(
    "An NPC's only bonus, and a fifth of their hit points. Null for a player character.",
  ),
  ...fieldsFor(DEFENCES, level.default('MODERATE'), (term) => `An NPC's ${term}, for tricks against them.`),
  marks: tally(0, 9).default(0).describe('Marks while Dying. More than Resilience is death.'),
  criticalMarks: tally(0, 9)
    .default(0)
    .describe('Marks in Critical Condition. More than Resilience is Dying.'),
  actionPoints: tally(0, 9).default(0).describe('Action points left in their turn.'),
  reactionsUsed: tally(0, 99).default(0).describe('Reactions used in this scene.'),
};

export const sheet = object('GhostburnSheet', "A Ghostburn character's numbers.", {
  ...sheetFields,
  damage: whole(0, 999).default(0).describe('Hit points lost.'),
  damageSetAside: whole(0, 999)
    .default(0)
    .describe('Lost hit points that a lowered maximum has no room for. They count again if it is raised.'),
  firedIds: list(itemRef, 99).describe('The id of the gun of each attack in this turn, for Recoil.'),
  fades: list(fade, 20).describe("This scene's latest open Fade on each trick that brings Stress."),
  injuryRolled: flag().describe("Whether they have been at Death's Door in this scene."),
});

export type Sheet = z.output<typeof sheet>;
