// Weapons and armour.
import { TEXT_LIMITS } from '../../../basics/limits.ts';
import { foldName, listOf } from '../../../basics/text.ts';
import { rankOf, SHEET_LIMITS } from '../sheet.ts';
import type { Armour, SheetAbility, Weapon } from '../types.ts';
import { spellSpecialty } from './abilities.ts';
import { fitList, fitName, fitNumber } from './fit.ts';
import type { Item, Remark } from './schema.ts';

/** A weapon's `equipped` when it is held in both hands. */
const BOTH_HANDS = 4;
/** "@Athletics+1", or a plain number. */
const DAMAGE = /^(?:@?([\p{L}_]+)(?:([-+*/])(\d+))?|\+?(\d+))$/u;

export interface Wielder {
  abilities: SheetAbility[];
  find(ability: string): string | undefined;
  remark: Remark;
}

type Quality = Item<'weapon'>['qualities'][number];

const spell = ({ name, slug, parameter }: Quality): string => `${name || slug} ${parameter}`.trim();
const isA = (wanted: string) => (quality: Quality) =>
  new RegExp(`^${wanted}[ +\\d]*$`, 'i').test(spell(quality));

/** A sheet finds its arms by name, so a second Dagger becomes "Dagger 2". */
function named<Row extends { name: string }>(rows: Row[], fallback: string, remark: Remark): Row[] {
  const taken = new Set<string>();
  return rows.map((row) => {
    const stem = fitName(row.name || fallback, remark, TEXT_LIMITS.name - 3);
    let name = stem;
    for (let number = 2; taken.has(foldName(name)); number++) name = `${stem} ${number}`;
    taken.add(foldName(name));
    return { ...row, name };
  });
}

function damageOf(item: Item<'weapon'>, { abilities, find, remark }: Wielder) {
  const formula = item.damage.normalize('NFKC').replace(/\s/g, '').replace(/[−–]/g, '-');
  const [, word, operator = '+', operand = 0, flat] = DAMAGE.exec(formula) ?? [];
  const ability = word && find(word);
  if (flat) return { damageAbility: null, damage: Number(flat) };
  if (!ability || (operator === '/' && Number(operand) === 0)) {
    remark(`Left out: the damage of ${item.name}, since "${item.damage}" is not an ability and a number.`);
    return { damageAbility: null, damage: 0 };
  }
  if ('+-'.includes(operator))
    return { damageAbility: ability, damage: Number(`${operator}${operand}`) || 0 };
  const rank = rankOf({ abilities }, ability);
  const damage = Math.floor(operator === '*' ? rank * Number(operand) : rank / Number(operand));
  remark(`Changed: the damage of ${item.name}, "${item.damage}", is a fixed ${damage}.`);
  return { damageAbility: null, damage };
}

function weaponOf(item: Item<'weapon'>, wielder: Wielder): Omit<Weapon, 'id'> {
  const { find, remark } = wielder;
  const { name, training, qualities } = item;
  // Foundry writes it as "Fighting:Long Blades".
  const [given = '', specialty = ''] = item.specialty.split(':').map((part) => part.trim());
  const ability = find(given) ?? 'Fighting';
  if (!find(given))
    remark(`Assumed: ${name} is used with Fighting, since "${item.specialty}" names no ability.`);

  const { damageAbility, damage } = damageOf(item, wielder);
  const gripped = item.equipped === BOTH_HANDS && qualities.some(isA('adaptable'));
  if (gripped) remark(`Assumed: ${name} stays in both hands, for 1 more damage.`);
  const unused = [
    ...(training === 0 ? [] : [`training ${training}`]),
    ...qualities
      .filter((quality) => !isA('defensive')(quality) && !(gripped && isA('adaptable')(quality)))
      .map(spell),
  ].filter(Boolean);
  if (unused.length > 0) remark(`Left out of ${name}: ${listOf(unused)}.`);
  return {
    name,
    ability,
    specialty: specialty ? spellSpecialty(ability, fitName(specialty, remark)) : null,
    modifier: 0,
    damageAbility,
    damage: fitNumber(damage + Number(gripped), [-99, 99], `the damage of ${name}`, remark),
  };
}

export const readWeapons = (items: Item<'weapon'>[], wielder: Wielder): Omit<Weapon, 'id'>[] =>
  named(fitList(items, SHEET_LIMITS.weapons, 'weapons', wielder.remark), 'Weapon', wielder.remark).map(
    (item) => weaponOf(item, wielder),
  );

/** A shield is a weapon with the Defensive quality in Foundry, and a piece of armour here. */
export function readArmour(
  items: Item<'armor'>[],
  weapons: Item<'weapon'>[],
  remark: Remark,
): Omit<Armour, 'id'>[] {
  const bonusOf = (qualities: Quality[]): number =>
    Number(/\d+/.exec(qualities.filter(isA('defensive')).map(spell).join())?.[0] ?? 0);
  const shields = weapons
    .filter(({ qualities }) => qualities.some(isA('defensive')))
    .map((weapon) => ({
      ...weapon,
      rating: 0,
      penalty: 0,
      bulk: 0,
      qualities: weapon.qualities.filter(isA('defensive')),
    }));
  const pieces = fitList([...items, ...shields], SHEET_LIMITS.armour, 'pieces of armour', remark);
  return named(pieces, 'Armour', remark).map(({ name, rating, penalty, bulk, equipped, qualities }) => {
    const others = qualities.filter((quality) => !isA('defensive')(quality)).map(spell);
    const unused = [...(bulk === 0 ? [] : [`bulk ${bulk}`]), ...others].filter(Boolean);
    if (unused.length > 0) remark(`Left out of ${name}: ${listOf(unused)}.`);
    if (penalty > 0) remark(`Assumed: the +${penalty} of ${name} was meant as a penalty of ${penalty}.`);
    return {
      name,
      rating: fitNumber(rating, [0, 99], `the rating of ${name}`, remark),
      penalty: fitNumber(Math.abs(penalty), [0, 99], `the penalty of ${name}`, remark),
      defensiveBonus: fitNumber(bonusOf(qualities), [0, 99], `the defensive bonus of ${name}`, remark),
      worn: equipped > 0,
    };
  });
}
