// From a choice and its readings to everything that bears on a test.
import { sentenceCase } from '../../basics/text.ts';
import type { Chooser, Given } from '../../features/checks/game.ts';
import { sideOf, type Setup } from '../../features/checks/plan.ts';
import { originOf, type Influence, type Origin } from '../../features/conditions/influence.ts';
import { requireAbility, testName, type Ability } from './abilities.ts';
import { isSocial, UNTRAINED, usualNeeds, type Need } from './choices.ts';
import { ATTACK, INTRIGUE, isUnburdened, RECOVERY } from './conditions.ts';
import type { Effect } from './effects.ts';
import { influencesOn, needMatters } from './hindrances.ts';
import { barOf, obstacleOf } from './obstacle.ts';
import { assistanceOf, dispositionOf } from './tables.ts';
import type { Basis, Choice, Chronicle, RollerReadings } from './types.ts';
import { isBrawling } from './weapons.ts';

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

const from = (
  source: string,
  origin: Origin,
  kind: Effect,
  amount: number,
  concealed = false,
): Influence[] => (amount === 0 ? [] : [{ source, origin, kind, amount, concealed }]);

function chosenBy(chooser: Chooser, id: string, words: string, kind: Effect, amount: number): Influence[] {
  const owner = chooser.isGm ? 'GM' : `${chooser.name}'s own`;
  return from(`${owner}: ${words}`, originOf('CIRCUMSTANCE', id, sideOf(chooser)), kind, amount);
}

function typedEffort({ chooser, choice }: Given<Chronicle>): Effort {
  const dice = choice.dice ?? UNTRAINED;
  return {
    title: `${choice.ability ? `${testName(choice.ability, choice.specialty)}, ` : ''}${dice.testDice}D ${chooser.isGm ? 'test' : '(typed in)'}`,
    ability: choice.ability ? requireAbility(choice.ability) : null,
    rank: dice.testDice,
    influences: [
      ...chosenBy(chooser, 'dice', 'bonus dice', 'BONUS_DICE', dice.bonusDice),
      ...chosenBy(chooser, 'dice', 'penalty dice', 'PENALTY_DICE', dice.penaltyDice),
      ...chosenBy(chooser, 'dice', 'modifier', 'MODIFIER', dice.modifier),
    ],
    damage: null,
    influence: null,
  };
}

function assistance({ helperIds }: Choice, { helpers }: RollerReadings): Influence[] {
  const ids = [...new Set(helperIds)];
  return helpers.flatMap(({ name, rank, concealed }, place) =>
    from(
      `${name} assists`,
      originOf('HELPER', ids[place] ?? null),
      'MODIFIER',
      assistanceOf(rank),
      concealed,
    ),
  );
}

function dispositionOn({ disposition }: RollerReadings, ability: Ability): Influence[] {
  if (!disposition) return [];
  const { code, deception, persuasion } = dispositionOf(disposition.code);
  const amount = ability === 'Deception' ? deception : persuasion;
  return from(
    `Disposition: ${sentenceCase(code)}`,
    originOf('ATTITUDE', code),
    'MODIFIER',
    amount,
    disposition.concealed,
  );
}

function sheetEffort({ choice, rollerConditions }: Given<Chronicle>, roller: RollerReadings): Effort {
  const { specialty, weapon } = roller;
  const { name, rank } = roller.ability;
  const ability = requireAbility(name);
  const modifierOf = (trait: { name: string; modifier: number }) =>
    from(`${trait.name} modifier`, originOf('TRAIT', trait.name), 'MODIFIER', trait.modifier);
  const armour = isUnburdened(rollerConditions) ? 0 : roller.armourPenalty;
  return {
    title: testName(name, (weapon ?? specialty)?.name),
    ability,
    rank,
    influences: [
      ...(specialty
        ? from(specialty.name, originOf('TRAIT', specialty.name), 'BONUS_DICE', specialty.rank)
        : []),
      ...modifierOf(roller.ability),
      ...(specialty ? modifierOf(specialty) : []),
      ...(weapon ? from(weapon.name, originOf('EQUIPMENT', weapon.id), 'MODIFIER', weapon.modifier) : []),
      ...from('Armour penalty', originOf('RULE', 'ARMOUR_PENALTY'), 'MODIFIER', -armour),
      ...dispositionOn(roller, ability),
      ...assistance(choice, roller),
    ],
    damage: weapon?.damage ?? null,
    influence: roller.influence,
  };
}

/** An attack always needs sight: only a GM can waive the dark. */
function needsOf(choice: Choice, ability: Ability | null): Need[] {
  const needs = choice.needs ?? usualNeeds(ability);
  return [...new Set<Need>(choice.weapon ? ['SIGHT', ...needs] : needs)];
}

export function plan(given: Given<Chronicle>): Setup<Basis> {
  const { chooser, readings } = given;
  const { roller } = readings;
  // An attack that named no weapon was given one from the sheet.
  const choice = { ...given.choice, weapon: roller?.weapon?.name ?? null };
  const effort = roller ? sheetEffort(given, roller) : typedEffort(given);
  const obstacle = obstacleOf(choice, effort.ability, readings.targeted);
  const { base, difficulty, opposed = false } = barOf(given, obstacle);
  const attack = !choice.opposing && (effort.damage !== null || obstacle === 'COMBAT_DEFENSE');
  const intrigue = !attack && obstacle === 'INTRIGUE_DEFENSE' && (chooser.isGm || isSocial(effort.ability));
  const unarmed = attack && roller && !choice.weapon && isBrawling(choice) ? roller.unarmedDamage : null;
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
    needMatters(given, tags, 'SIGHT');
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
      capBonusDice: readings.capBonusDice,
      offerAutomatic: readings.offerAutomatic,
      takeAutomatic: choice.automatic,
      underPressure: choice.underPressure,
    },
    influences: [
      ...effort.influences,
      ...chosenBy(chooser, 'extraTime', 'extra time', 'TEST_DICE', Math.min(choice.extraTime, effort.rank)),
      ...influencesOn(given, tags),
    ],
  };
}
