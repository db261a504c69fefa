import { z } from 'zod';
import { choice, flag, id, label, list, maybe, name, object, whole } from '../../../basics/fields.ts';
import { called, itemList, tally } from '../../../engine/edits/fields.ts';
import { looseRef } from '../../../engine/references.ts';
import { DEFAULT_RANK, HIGHEST_RANK } from '../abilities.ts';
import { UNHARMED } from '../hazards/harm.ts';
import { harm } from '../hazards/schema.ts';
import { HIT_KINDS } from '../hits.ts';
import { SHEET_LIMITS } from '../sheet.ts';
import { abilityName } from './names.ts';

const count = (most: number) => whole(0, most).default(0);
const tallyTo = (most: number) => tally(0, most).default(0);
const modifier = whole(-99, 99).default(0);

const specialty = object('ChronicleSpecialty', 'A specialty, usual or your own.', {
  name: name.describe('Its name.'),
  rank: called('', whole(0, HIGHEST_RANK).default(1)).describe('The bonus dice that it gives.'),
  modifier: modifier.describe('Added to the result of its tests.'),
});

const ability = object('ChronicleAbility', 'An ability on a sheet.', {
  name: abilityName.describe('One of the 19 abilities, or a tongue such as "Language (Old Tongue)".'),
  rank: called('', whole(1, HIGHEST_RANK).default(DEFAULT_RANK)).describe('The test dice that it gives.'),
  modifier: modifier.describe('Added to the result of its tests.'),
  specialties: itemList(specialty, SHEET_LIMITS.specialties, 'IS_ID').describe('Its specialties.'),
});

const weapon = object('ChronicleWeapon', "A weapon, as the group's own entry.", {
  name: name.describe('Its name.'),
  ability: abilityName.default('Fighting').describe('The ability that attacks with it.'),
  specialty: maybe(name).describe('The specialty that attacks with it.'),
  modifier: modifier.describe('Added to the result of attacks with it.'),
  damageAbility: maybe(abilityName).describe('The ability whose rank is added to `damage`.'),
  damage: modifier.describe('Its damage for each degree of success, before that rank.'),
});

const armour = object('ChronicleArmour', "Armour or a shield, as the group's own entry.", {
  name: name.describe('Its name.'),
  rating: count(99).describe('Taken off the damage of each hit.'),
  penalty: z
    .int()
    .overwrite(Math.abs)
    .max(99)
    .default(0)
    .describe('Taken off Combat Defense and every Agility result. -3, as books print it, is read as 3.'),
  defensiveBonus: count(99).describe('Added to Combat Defense.'),
  worn: flag(true).describe('Whether it counts now.'),
});

export const hitKind = choice('ChronicleHitKind', 'Damage to Health, or influence on Composure.', HIT_KINDS);

const hit = object('ChronicleHit', 'A hit that waits for its victim to choose how to take it.', {
  id: id.describe('For `takeChronicleHit`.'),
  kind: hitKind.describe('What it wears down.'),
  amount: z.int().min(1).describe('What is left after armour or disposition.'),
  source: label.describe('Where it came from.'),
  attackerId: looseRef('characters').default(null).describe('Who dealt it, if the viewer knows of them.'),
});

const opposition = object('ChronicleOpposition', 'A roll that tests against this character have to beat.', {
  seq: z.int().describe('The log entry that holds the roll.'),
  ability: name.describe('The ability that was rolled.'),
  total: z.int().describe('Its result.'),
});

/** What people edit. The table keeps the rest. */
export const editableFields = {
  abilities: itemList(ability, SHEET_LIMITS.abilities, 'IS_ID').describe(
    'An ability that is left out has rank 2.',
  ),
  weapons: itemList(weapon, SHEET_LIMITS.weapons, 'UNIQUE').describe('Their weapons.'),
  armour: itemList(armour, SHEET_LIMITS.armour, 'UNIQUE').describe(
    'Their armour and shields. All that is worn adds up.',
  ),
  healthModifier: called('extra Health', modifier).describe(
    'Added to Health, which is otherwise 3 times Endurance.',
  ),
  damage: called('Health lost', tallyTo(999)).describe('Health lost.'),
  influence: called('Composure lost', tallyTo(999)).describe('Composure lost.'),
  injuries: tallyTo(99).describe('Each is -1 to all results. At most Endurance.'),
  wounds: tallyTo(99).describe('Each is a penalty die. As many as Endurance are death.'),
  fatigue: tallyTo(99).describe('Each is -1 to all results. At most Endurance.'),
  frustration: tallyTo(99).describe('Each is a penalty die on Deception and Persuasion. At most Will.'),
  destiny: called('unspent Destiny', tallyTo(99)).describe('Unspent Destiny points.'),
  destinyMax: called('Destiny points', count(99)).describe('Destiny points when none is spent.'),
  minor: called('minor character', flag()).describe(
    'Whether they take every hit in full, with no injuries, wounds or frustration.',
  ),
};

export const sheet = object('ChronicleSheet', "A Chronicle System character's numbers.", {
  ...editableFields,
  destinyOwed: count(99).describe(
    'Spent points that a lowered `destinyMax` no longer covers. They count again if it is raised.',
  ),
  hits: list(hit, SHEET_LIMITS.hits).describe('Hits that wait for a choice, oldest first.'),
  opposition: maybe(opposition).describe('Their standing roll, while they actively oppose.'),
  harm: harm.default(UNHARMED).describe('Sunburn, frostbite and progress towards recovery.'),
});
