// Reads from the table what bears on one test. Nothing after this sees a sheet.
import { refuse } from '../../basics/refusal.ts';
import { attitudeOf, isConcealed } from '../../features/characters/access.ts';
import type { Situation } from '../../features/checks/game.ts';
import { requireAbility, sameName } from './abilities.ts';
import { isSocial } from './choices.ts';
import { requireDestiny } from './destiny.ts';
import { hindrancesOf } from './hindrances.ts';
import { defenseOf, obstacleOf } from './obstacle.ts';
import { abilityOf, armourOf, isDead, rankOf, specialtyOf, unarmedDamage, weaponDamage } from './sheet.ts';
import { TECHNIQUES } from './tables.ts';
import type { Choice, Chronicle, ChronicleCharacter, Readings, RollerReadings, Weapon } from './types.ts';
import { armed } from './weapons.ts';

type Here = Situation<Chronicle>;

function helperOf(here: Here, roller: ChronicleCharacter, helperId: string, ability: string) {
  const asked = here.askedHelpers.find(({ id }) => id === helperId);
  const helper = asked ?? here.bystander(helperId);
  if (!helper || (!asked && isConcealed(helper) && !isConcealed(roller)))
    refuse('NOT_FOUND', 'There is no such helper.');
  const { id, name, sheet } = helper;
  if (id === roller.id) refuse('BAD_USER_INPUT', `${roller.name} cannot assist their own test.`);
  const borrowed = roller.borrowerId !== null && roller.borrowerId !== helper.borrowerId;
  const showsNumbers = helper.numbersHidden && (!roller.numbersHidden || borrowed);
  if (!sheet || (showsNumbers && !asked))
    refuse(
      'BAD_USER_INPUT',
      `${name}'s help would give away their numbers. A GM can show those, or add a modifier.`,
    );
  if (helper.status !== 'ACTIVE' || isDead(sheet))
    refuse(
      'BAD_USER_INPUT',
      `${asked && isConcealed(helper) ? 'A helper' : name} is out of play, and cannot assist.`,
    );
  const concealed = isConcealed(helper) || showsNumbers;
  return { name, rank: rankOf(sheet, ability), ...(concealed && { concealed }) };
}

const dispositionTo = (target: ChronicleCharacter | null, roller: ChronicleCharacter) => ({
  code: attitudeOf(roller, target?.id),
  concealed: target !== null && isConcealed(target),
});

const weaponOf = ({ name, sheet }: ChronicleCharacter, weapon: string): Weapon =>
  sheet.weapons.find((each) => each.name === weapon) ??
  sheet.weapons.find((each) => sameName(each.name, weapon)) ??
  refuse('BAD_USER_INPUT', `${name} has no weapon called "${weapon}". Add it to their sheet.`);

function readRoller(here: Here, roller: ChronicleCharacter, choice: Choice): RollerReadings {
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
  return {
    ability: { name, rank, modifier },
    specialty: specialty && { name: specialty.name, rank: specialty.rank, modifier: specialty.modifier },
    weapon: weapon && {
      id: weapon.id,
      name: weapon.name,
      modifier: weapon.modifier,
      damage: weaponDamage(sheet, weapon),
    },
    unarmedDamage: unarmedDamage(sheet),
    influence: rankOf(sheet, choice.influenceAbility ?? technique ?? name),
    armourPenalty: ability === 'Agility' ? armourOf(sheet, 'penalty') : 0,
    disposition: isSocial(ability) ? dispositionTo(here.target, roller) : null,
    helpers: [...new Set(choice.helperIds)].map((id) => helperOf(here, roller, id, name)),
  };
}

export function gather(here: Here, chosen: Choice): Readings {
  const { table, target, chooser } = here;
  const choice = armed(chosen, here.roller?.sheet, target !== null);
  if (choice.recovery && !chooser.isGm) refuse('FORBIDDEN', 'Only a GM can call for a recovery test.');
  if (!here.roller && (choice.weapon || choice.destiny || choice.opposing || choice.helperIds.length > 0))
    refuse('BAD_USER_INPUT', 'Weapons, helpers, Destiny and opposing rolls need a character.');
  const roller = here.roller && readRoller(here, here.roller, choice);
  const ability = roller?.ability.name ?? choice.ability;
  const obstacle = obstacleOf(choice, ability ? requireAbility(ability) : null, target !== null);
  return {
    roller,
    targeted: target !== null,
    defense: defenseOf(here, choice, obstacle),
    hindrances: hindrancesOf(table, here.roller),
    defaultDifficulty: table.houseRules.defaultDifficulty,
    capBonusDice: table.houseRules.capBonusDice,
    // The offer alone would tell a player how low a hidden difficulty is.
    offerAutomatic: table.houseRules.automaticSuccess && !here.difficultyHidden,
  };
}
