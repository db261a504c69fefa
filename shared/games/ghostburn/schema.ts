import { z } from 'zod';
import { choice, flag, list, maybe, name, object } from '../../basics/fields.ts';
import { called, itemId } from '../../engine/edits/fields.ts';
import { environmentCondition } from '../../features/weather/schema.ts';
import { LUCK_USES } from './luck.ts';
import {
  ability,
  checkKind,
  damageStep,
  ladderEnd,
  level,
  range,
  skill,
  weaponGroup,
} from './schema/codes.ts';
import type { Sheet } from './schema/sheet.ts';
import { figures, weapon } from './schema/weapon.ts';
import { ATTITUDES } from './vocabulary.ts';

export type { Sheet };
export type { Figures, Weapon } from './schema/weapon.ts';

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
  ruling: maybe(ladderEnd).describe(
    'GM only: it is trivial or impossible whatever its level, and is not rolled.',
  ),
  twoTargets: flag().describe('Whether a Dual Shot is split between two targets.'),
  withoutThreat: flag().describe('Whether an NPC rolls without their Threat, as they do to shake off Break.'),
});

export const luckUse = choice(
  'GhostburnLuckUse',
  'BONUS adds 2, or 3 on the favored skill. FADE turns a Glitch into a Fade.',
  LUCK_USES,
);

export const attack = object('GhostburnAttack', 'The damage that a hit offers.', {
  weapon: name.nullable().describe('The weapon. Null when unarmed.'),
  group: weaponGroup.nullable().describe("The weapon's group."),
  figures: figures.describe('The damage at each step.'),
  onFade: damageStep.describe('The step that a Fade deals.'),
  onSuccess: damageStep.describe('The step that a Success deals.'),
  onCool: damageStep.describe('The step that a Cool Success deals.'),
  hitsOnCool: z.int().describe('How many times a Cool Success deals it.'),
  killsOnCool: z.boolean().describe('Whether a Cool Success kills, in place of its damage.'),
  targets: z.int().describe('How many targets can each take it.'),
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
  /** What a GM ruled outright, before the roll or after it. */
  ruled: ladderEnd.nullable(),
  usesReaction: z.boolean(),
  /** The id of the gun whose Recoil this adds to. */
  recoils: itemId.nullable(),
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
  quickEnvironment: called(
    'Quick environment',
    flag().describe("One step for any hindering weather, instead of each condition's effect."),
  ),
  woundsPhysicalOnly: called(
    'Wounds hinder only Physical tricks',
    flag().describe('Wounded and Severely Wounded hinder only Physical tricks.'),
  ),
  decideOffLadder: called(
    'Off the ladder needs no roll',
    flag().describe('An open check off the ladder is always trivial or impossible.'),
  ),
  basicPassesOnFade: called(
    'Basic checks pass on a Fade',
    flag().describe('A Basic check passes in the Fade band too.'),
  ),
  doubleTensFinal: called('Double 10s are final', flag().describe('Double 10s cannot be Downgraded.')),
  fadeDealsMinimum: called(
    'A Fade deals Minimum damage',
    flag().describe('Every attack deals Minimum damage on a Fade.'),
  ),
  countActions: called(
    'Count action points and reactions',
    flag(true).describe('Action points and reactions are counted during turns.'),
  ),
});

/** What a check records of the table: only the values that bear on it. */
export const readings = z.object({
  roller: z
    .object({
      bonuses: z.array(
        z.object({
          source: z.string(),
          amount: z.int(),
          kind: z.enum(['TRAIT', 'EQUIPMENT']),
          id: z.string(),
        }),
      ),
      strength: z.int(),
      /** The one in use, and the attacks made with it in this turn. */
      weapon: weapon.safeExtend({ id: itemId }).nullable(),
      shots: z.int(),
      /** Whether it is a signature trick that they have not learned. */
      unlearned: z.boolean(),
    })
    .nullable(),
  /** Null outside turns. `own` is whether the turn is the roller's, and the numbers are what they have left. */
  turn: z
    .object({
      own: z.boolean(),
      requested: z.boolean(),
      secret: z.boolean(),
      actionPoints: z.int(),
      reactions: z.int(),
    })
    .nullable(),
  /** The level that the trick looks up on the target. */
  targetLevel: level.nullable(),
  /** An NPC target's, before conditions sway it. */
  attitude: z.enum(ATTITUDES).nullable(),
  /** What reaches the roller, and what of that hides the target. */
  weather: z.array(environmentCondition),
  weatherBetween: z.array(environmentCondition),
  /** The house rules that hold. */
  rules: z.array(houseRules.keyof()),
});

export type Check = z.output<typeof check>;
export type Attack = z.output<typeof attack>;
export type Readings = z.output<typeof readings>;
export type Basis = z.output<typeof basis>;
export type Terms = z.output<typeof terms>;
export type HouseRules = z.output<typeof houseRules>;

export interface Ghostburn {
  sheet: Sheet;
  check: Check;
  readings: Readings;
  basis: Basis;
  terms: Terms;
  rules: HouseRules;
}
