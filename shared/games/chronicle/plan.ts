// From a choice and the table's state to everything that bears on a test.
import { refuse } from '../../basics/refusal.ts';
import { sentenceCase } from '../../basics/text.ts';
import { attitudeOf, isConcealed } from '../../features/characters/access.ts';
import type { Setup } from '../../features/checks/plan.ts';
import type { Influence } from '../../features/conditions/influence.ts';
import { requireAbility, sameName, testName, type Ability } from './abilities.ts';
import { isSocial, UNTRAINED, usualNeeds, type Need } from './choices.ts';
import { armourPenalty, ATTACK, influencesOn, INTRIGUE, needMatters, RECOVERY } from './conditions.ts';
import { destinyInfluence, requireDestiny } from './destiny.ts';
import type { Effect } from './effects.ts';
import { barOf, obstacleOf } from './obstacle.ts';
import { abilityOf, isDead, rankOf, specialtyOf, unarmedDamage, weaponDamage } from './sheet.ts';
import { assistanceOf, dispositionOf, TECHNIQUES } from './tables.ts';
import type { Basis, Choice, ChronicleCharacter, ChronicleSituation, Weapon } from './types.ts';
import { armed, isBrawling } from './weapons.ts';

/** The roller's side of a test. */
interface Effort {
  title: string;
  ability: Ability | null;
  rank: number;
  influences: Influence[];
  /** For each degree of success. */
  damage: number | null;
  influence: number | null;
}

export const ARMOUR_PENALTY = 'Armour penalty';

const from = (source: string, kind: Effect, amount: number): Influence[] =>
  amount === 0 ? [] : [{ source, kind, amount }];

const ownerOf = ({ name, isGm }: ChronicleSituation['chooser']): string => (isGm ? 'GM' : `${name}'s own`);

function typedEffort({ chooser }: ChronicleSituation, choice: Choice): Effort {
  const dice = choice.dice ?? UNTRAINED;
  if (choice.weapon || choice.destiny || choice.opposing || choice.helperIds.length > 0)
    refuse('BAD_USER_INPUT', 'Weapons, helpers, Destiny and opposing rolls need a character.');
  const owner = ownerOf(chooser);
  return {
    title: `${choice.ability ? `${testName(choice.ability, choice.specialty)}, ` : ''}${dice.testDice}D ${chooser.isGm ? 'test' : '(typed in)'}`,
    ability: choice.ability ? requireAbility(choice.ability) : null,
    rank: dice.testDice,
    influences: [
      ...from(`${owner}: bonus dice`, 'BONUS_DICE', dice.bonusDice),
      ...from(`${owner}: penalty dice`, 'PENALTY_DICE', dice.penaltyDice),
      ...from(`${owner}: modifier`, 'MODIFIER', dice.modifier),
    ],
    damage: null,
    influence: null,
  };
}

function assistance(
  { table }: ChronicleSituation,
  roller: ChronicleCharacter,
  helperId: string,
  ability: string,
): Influence[] {
  const helper = table.characters.find(({ id }) => id === helperId);
  if (!helper || (isConcealed(helper) && !isConcealed(roller)))
    refuse('NOT_FOUND', 'There is no such helper.');
  if (helper.id === roller.id) refuse('BAD_USER_INPUT', `${roller.name} cannot assist their own test.`);
  const borrowed = roller.borrowerId !== null && roller.borrowerId !== helper.borrowerId;
  if (helper.numbersHidden && (!roller.numbersHidden || borrowed))
    refuse(
      'BAD_USER_INPUT',
      `${helper.name}'s help would give away their numbers. A GM can show those, or add a modifier.`,
    );
  if (helper.status !== 'ACTIVE' || isDead(helper.sheet))
    refuse('BAD_USER_INPUT', `${helper.name} is out of play, and cannot assist.`);
  return from(`${helper.name} assists`, 'MODIFIER', assistanceOf(rankOf(helper.sheet, ability)));
}

function disposition(
  roller: ChronicleCharacter,
  target: ChronicleCharacter | null,
  ability: Ability,
): Influence[] {
  const { code, deception, persuasion } = dispositionOf(attitudeOf(roller, target?.id));
  return from(
    `Disposition: ${sentenceCase(code)}`,
    'MODIFIER',
    ability === 'Deception' ? deception : persuasion,
  );
}

const weaponOf = ({ name, sheet }: ChronicleCharacter, weapon: string): Weapon =>
  sheet.weapons.find((each) => sameName(each.name, weapon)) ??
  refuse('BAD_USER_INPUT', `${name} has no weapon called "${weapon}". Add it to their sheet.`);

function sheetEffort(situation: ChronicleSituation, roller: ChronicleCharacter, choice: Choice): Effort {
  if (choice.dice)
    refuse('BAD_USER_INPUT', `${roller.name}'s dice come from their sheet. Leave the dice out.`);
  if (choice.destiny) requireDestiny(roller);
  const { sheet } = roller;
  const weapon = choice.weapon ? weaponOf(roller, choice.weapon) : null;
  const tested = weapon
    ? { ability: weapon.ability, specialty: weapon.specialty ?? choice.specialty }
    : choice;
  const { name, rank, modifier } = abilityOf(
    sheet,
    tested.ability ?? refuse('BAD_USER_INPUT', 'Pick an ability or a weapon.'),
  );
  const ability = requireAbility(name);
  const specialty = tested.specialty ? specialtyOf(sheet, name, tested.specialty) : null;
  const technique = ability === 'Persuasion' && specialty ? TECHNIQUES.get(specialty.name) : null;
  const armour = ability === 'Agility' ? armourPenalty(sheet, situation.rollerConditions) : 0;
  return {
    title: testName(name, (weapon ?? specialty)?.name),
    ability,
    rank,
    influences: [
      ...(specialty ? from(specialty.name, 'BONUS_DICE', specialty.rank) : []),
      ...from(`${name} modifier`, 'MODIFIER', modifier),
      ...(specialty ? from(`${specialty.name} modifier`, 'MODIFIER', specialty.modifier) : []),
      ...(weapon ? from(weapon.name, 'MODIFIER', weapon.modifier) : []),
      ...from(ARMOUR_PENALTY, 'MODIFIER', -armour),
      ...(isSocial(ability) ? disposition(roller, situation.target, ability) : []),
      ...[...new Set(choice.helperIds)].flatMap((id) => assistance(situation, roller, id, name)),
    ],
    damage: weapon && weaponDamage(sheet, weapon),
    influence: rankOf(sheet, choice.influenceAbility ?? technique ?? name),
  };
}

/** An attack always needs sight: only a GM can waive the dark. */
function needsOf(choice: Choice, ability: Ability | null): Need[] {
  const needs = choice.needs ?? usualNeeds(ability);
  return [...new Set<Need>(choice.weapon ? ['SIGHT', ...needs] : needs)];
}

export function plan(situation: ChronicleSituation, chosen: Choice): Setup<Basis> {
  const { table, roller, target, chooser, difficultyHidden } = situation;
  const choice = armed(chosen, roller?.sheet, target !== null);
  if (choice.recovery && !chooser.isGm) refuse('FORBIDDEN', 'Only a GM can call for a recovery test.');
  const effort = roller ? sheetEffort(situation, roller, choice) : typedEffort(situation, choice);
  const obstacle = obstacleOf(choice, effort.ability, target !== null);
  const { base, difficulty, opposed = false } = barOf(situation, choice, obstacle);
  const attack = !choice.opposing && (effort.damage !== null || obstacle === 'COMBAT_DEFENSE');
  const intrigue = !attack && obstacle === 'INTRIGUE_DEFENSE' && (chooser.isGm || isSocial(effort.ability));
  const unarmed =
    attack && roller && !choice.weapon && isBrawling(choice) ? unarmedDamage(roller.sheet) : null;
  const needs = needsOf(choice, effort.ability);
  const tags = [
    ...(effort.ability ? [effort.ability] : []),
    ...needs.map(sentenceCase),
    ...(attack ? [ATTACK] : []),
    ...(intrigue ? [INTRIGUE] : []),
    ...(choice.recovery ? [RECOVERY] : []),
  ];
  // Saying that a test needs no sight escapes the dark, so the table gets to see that it was said.
  const unsighted =
    !chooser.isGm &&
    usualNeeds(effort.ability).includes('SIGHT') &&
    !needs.includes('SIGHT') &&
    needMatters(situation, tags, 'SIGHT');
  return {
    title: [
      effort.title,
      unarmed && 'unarmed',
      choice.opposing && 'to oppose',
      unsighted && 'without sight',
      intrigue && choice.influenceAbility && `with influence from ${choice.influenceAbility}`,
    ]
      .filter(Boolean)
      .join(' '),
    base,
    tags,
    basis: {
      rank: effort.rank,
      difficulty,
      opposed,
      damage: attack ? (unarmed ?? effort.damage) : intrigue ? effort.influence : null,
      capBonusDice: table.houseRules.capBonusDice,
      // The offer alone would tell a player how low a hidden difficulty is.
      offerAutomatic: table.houseRules.automaticSuccess && !difficultyHidden,
      takeAutomatic: choice.automatic,
      underPressure: choice.underPressure,
    },
    influences: [
      ...effort.influences,
      ...from(`${ownerOf(chooser)}: extra time`, 'TEST_DICE', Math.min(choice.extraTime, effort.rank)),
      ...influencesOn(situation, tags),
      ...(choice.destiny ? [destinyInfluence(choice.destiny)] : []),
    ],
  };
}
