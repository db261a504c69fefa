import { z } from 'zod';
import { choice, flag, list, maybe, name, named, object, whole } from '../fields.ts';
import { foldName } from '../text.ts';
import { LADDER_ENDS, LEVELS } from './ladder.ts';
import { MOST_ENTRIES } from './sheet.ts';
import { findTrick } from './tricks.ts';
import {
  ABILITIES,
  CHECK_KINDS,
  DAMAGE_STEPS,
  DEFENCES,
  fieldOf,
  RANGES,
  SKILLS,
  termOf,
  WEAPON_GROUPS,
} from './vocabulary.ts';

export const level = choice('GhostburnLevel', 'A Difficulty Level: 8, 14, 20, 26 or 32.', LEVELS);
export const ladderEnd = choice('LadderEnd', 'Below Easy, or above Extreme.', LADDER_ENDS);
export const range = choice('GhostburnRange', 'How far off the target is.', RANGES);
export const ability = choice('GhostburnAbility', 'One of the six abilities.', ABILITIES);
export const skill = choice('GhostburnSkill', 'One of the 15 skills.', SKILLS);
export const damageStep = choice('GhostburnDamageStep', 'The base damage times 1, 2 or 5.', DAMAGE_STEPS);
const weaponGroup = choice('GhostburnWeaponGroup', 'What armour is rated against.', WEAPON_GROUPS);
const checkKind = choice(
  'GhostburnCheckKind',
  "A trick has four outcomes, a Basic check passes or fails, and an injury roll is plain 2d10 at Death's Door.",
  CHECK_KINDS,
);

const fieldsFor = <Code extends string, Field extends z.ZodType>(
  codes: readonly Code[],
  field: Field,
  describe: (term: string) => string,
) =>
  Object.fromEntries(codes.map((code) => [fieldOf(code), field.describe(describe(termOf(code)))])) as Record<
    Lowercase<Code>,
    Field
  >;

const weapon = object('GhostburnWeapon', "A weapon, as the group's own entry.", {
  name: name.describe('Its name, which no other weapon on the sheet has.'),
  group: weaponGroup.describe('Small arms and rifles are guns.'),
  damage: whole(0, 99).describe("A gun's base damage for one shot, or what a melee weapon adds to Strength."),
  burstDamage: maybe(whole(1, 99)).describe('The base damage of a burst, if it has that mode.'),
  autoDamage: maybe(whole(1, 99)).describe('The base damage on full auto, if it has that mode.'),
  range: range.default('NEARBY').describe("A gun's optimal range."),
  light: flag().describe('Whether it is a light pistol, which has no Recoil.'),
  shotgun: flag().describe('Whether it is a shotgun, which cannot reach Far.'),
  scope: flag().describe('Whether it reaches beyond Far and has the next band out as optimal too.'),
});

const armour = object('GhostburnArmour', "Armour, as the group's own entry.", {
  name: name.describe('Its name.'),
  against: list(weaponGroup, WEAPON_GROUPS.length).describe('The weapons whose damage it Reduces.'),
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
  gear: list(gear, MOST_ENTRIES).describe('Gear that gives a bonus.'),
  augments: list(augment, MOST_ENTRIES).describe('Augmentations that give a bonus.'),
  clearview: flag().describe('Whether they have the eye mod that sees through rain and fog.'),
  weapons: list(weapon, MOST_ENTRIES).describe(
    'Their weapons. A check takes the first that suits, unless it names one.',
  ),
  armour: list(armour, MOST_ENTRIES).describe('The armour that they wear.'),
  maxLuck: whole(1, 3).default(1).describe('The Luck that they start each evening with.'),
  luckSpent: whole(0, 3).default(0).describe('The Luck that they have spent this evening.'),
  threat: maybe(whole(1, 20)).describe(
    "An NPC's only bonus, and a fifth of their hit points. Null for a player character.",
  ),
  ...fieldsFor(DEFENCES, level.default('MODERATE'), (term) => `An NPC's ${term}, for tricks against them.`),
  marks: whole(0, 9).default(0).describe('Marks while Dying. More than Resilience is death.'),
  actionPoints: whole(0, 9).default(0).describe('Action points left in their turn.'),
  reactionsUsed: whole(0, 99).default(0).describe('Reactions used in this scene.'),
};

const wholeSheet = z.object({
  ...sheetFields,
  damage: whole(0, 999).default(0).describe('Hit points lost.'),
  shots: list(name, 99).describe('The gun of each attack in this turn, for Recoil.'),
  injuryRolled: flag().describe("Whether they have been at Death's Door in this scene."),
});

export const sheet = named(
  'GhostburnSheet',
  "A Ghostburn character's numbers.",
  wholeSheet.check(({ value: { weapons, augments }, issues }) => {
    const fault = (field: string, message: string) =>
      issues.push({ code: 'custom', input: null, path: [field], message });
    if (new Set(weapons.map((each) => foldName(each.name))).size < weapons.length)
      fault('weapons', 'two have the same name');
    if (augments.some((each) => (each.skill === null) === (each.ability === null)))
      fault('augments', 'give each either a skill or an ability');
  }),
);

export const check = object('GhostburnChoice', 'What a Ghostburn character does.', {
  kind: checkKind.default('TRICK').describe('What sort of roll it is.'),
  trick: maybe(name).describe('A catalogue trick by name. Without one, the trick is improvised.'),
  skill: maybe(skill).describe('The skill of an improvised trick or a Basic check.'),
  ability: maybe(ability).describe("The ability. Only a GM can swap one in for a skill's own."),
  level: maybe(level).describe('The base level. Only a GM can replace one that the trick or target gives.'),
  tags: list(name, 20).describe('Tags for an improvised trick. Any trick can take Locating and Sight Only.'),
  range: maybe(range).describe("If left out: the gun's optimal range, or the nearest that the trick allows."),
  weapon: maybe(name).describe("A weapon on the roller's sheet. The first that suits, if left out."),
  shifts: list(name, 20).describe('Codes of the optional shifts that hold, such as `two-handed-grip`.'),
  decideOffLadder: flag().describe('GM only: off the ladder, it is trivial or impossible and is not rolled.'),
  withoutThreat: flag().describe('Whether an NPC rolls without their Threat, as they do to shake off Break.'),
});

const attack = object('GhostburnAttack', 'The damage that a hit offers.', {
  weapon: name.nullable().describe('The weapon. Null when unarmed.'),
  group: weaponGroup.nullable().describe("The weapon's group."),
  base: z.int().describe('The Minimum damage. Normal is twice it, and Maximum five times.'),
  onFade: damageStep.describe('The step that a Fade deals.'),
});

const given = {
  kind: checkKind.describe('What sort of roll it is.'),
  baseLevel: level.describe('The level before any step.'),
  levelPicked: z.boolean().describe('Whether a player picked that level.'),
  passesOnFade: z.boolean().describe('Whether a Basic check passes in the Fade band.'),
  doubleTensFinal: z.boolean().describe('Whether double 10s are safe from a Downgrade.'),
  attack: attack.nullable().describe('Set when a hit deals damage.'),
  actionCost: z
    .int()
    .describe('The action points that it takes. 0 outside their turn, and if it is requested or secret.'),
};

export const basis = z.object({
  ...given,
  decideOffLadder: z.boolean(),
  usesReaction: z.boolean(),
  /** The gun whose Recoil this adds to. */
  recoils: name.nullable(),
});

export const terms = object('GhostburnTerms', "A Ghostburn check's numbers after adjustments.", {
  ...given,
  steps: z.int().describe('The net steps, before they are held to the ladder.'),
  level: level.describe('The level that it is rolled against.'),
  target: z.int().describe("That level's number."),
  offLadder: ladderEnd.nullable().describe('Set when the net steps run off the ladder.'),
  ruling: ladderEnd.nullable().describe('Set when it is decided without a roll.'),
  bonus: z.int().describe('What is added to the dice.'),
  upgrades: z.int().describe('Upgrades less Downgrades.'),
  failsOutright: z.boolean().describe('Whether it fails whatever the dice show.'),
  rescued: z.boolean().describe('Whether a Glitch becomes a Fade.'),
  reduced: z.boolean().describe('Whether cover or the like Reduces its damage.'),
});

export const houseRules = object('GhostburnRules', "A Ghostburn table's house rules.", {
  quickEnvironment: flag().describe(
    "One step for any hindering weather, instead of each condition's effect.",
  ),
  woundsPhysicalOnly: flag().describe('Wounded and Severely Wounded hinder only Physical tricks.'),
  decideOffLadder: flag().describe('An open check off the ladder is always trivial or impossible.'),
  basicPassesOnFade: flag().describe('A Basic check passes in the Fade band too.'),
  doubleTensFinal: flag().describe('Double 10s cannot be Downgraded.'),
  fadeDealsMinimum: flag().describe('Every attack deals Minimum damage on a Fade.'),
  countActions: flag(true).describe('Action points and reactions are counted during turns.'),
});

export type Sheet = z.output<typeof sheet>;
export type Weapon = z.output<typeof weapon>;
export type Check = z.output<typeof check>;
export type Attack = z.output<typeof attack>;
export type Basis = z.output<typeof basis>;
export type Terms = z.output<typeof terms>;
export type HouseRules = z.output<typeof houseRules>;

export interface Ghostburn {
  sheet: Sheet;
  check: Check;
  basis: Basis;
  terms: Terms;
  rules: HouseRules;
}
