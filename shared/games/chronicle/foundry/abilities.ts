import { foldName } from '../../../basics/text.ts';
import { idOfName } from '../../../engine/edits/items.ts';
import {
  DEFAULT_RANK,
  findAbility,
  HIGHEST_RANK,
  sameName,
  spellAbility,
  usualSpecialties,
} from '../abilities.ts';
import { SHEET_LIMITS } from '../sheet.ts';
import type { SheetAbility, Specialty } from '../types.ts';
import { fitList, fitName, fitNumber } from './fit.ts';
import type { Item, Remark } from './schema.ts';

type Rated = Pick<Item<'specialty'>, 'name' | 'rating' | 'modifier'>;

const counts = ({ rating, modifier }: Rated): boolean => rating !== 0 || modifier !== 0;

/** Finds the sheet's name for an ability that an actor calls by its own name or by its slug. */
export function abilityFinder(items: Item<'ability'>[]): (name: string) => string | undefined {
  const known = (name: string): string | undefined => {
    // "Language: Old Tongue" and "Language - Old Tongue" are as common as brackets.
    const spelled = spellAbility(name.replace(/^\s*language\s*[:–-]\s*(\S.*)$/i, 'Language ($1)'));
    return findAbility(spelled) && spelled;
  };
  const aliases = new Map<string, string>();
  for (const { name, slug } of items) {
    const ability = known(name) ?? known(slug);
    if (ability) for (const alias of [name, slug]) if (alias) aliases.set(foldName(alias), ability);
  }
  return (name) => known(name) ?? aliases.get(foldName(name));
}

export const spellSpecialty = (ability: string, name: string): string =>
  usualSpecialties(ability).find((usual) => sameName(usual, name)) ?? name;

/** Of two rows with one name, the first counts. */
function specialtiesOf(ability: string, rows: Rated[], remark: Remark): Specialty[] {
  const first = new Map<string, Rated>();
  for (const row of rows) if (row.name && !first.has(foldName(row.name))) first.set(foldName(row.name), row);
  const held = [...first.values()].filter(counts);
  return fitList(held, SHEET_LIMITS.specialties, 'specialties for an ability', remark).map(
    ({ name, rating, modifier }) => ({
      id: idOfName(name),
      name: spellSpecialty(ability, fitName(name, remark)),
      rank: fitNumber(rating, [0, HIGHEST_RANK], name, remark),
      modifier: fitNumber(modifier, [-99, 99], `the modifier of ${name}`, remark),
    }),
  );
}

export function readAbilities(
  items: Item<'ability'>[],
  ownItems: Item<'specialty'>[],
  remark: Remark,
): SheetAbility[] {
  const find = abilityFinder(items);
  const found = new Map<string, Omit<Item<'ability'>, 'slug'>>();
  for (const item of items) {
    const name = find(item.name) ?? find(item.slug);
    if (!name)
      remark(
        `Left out: the ability "${item.name}" (rank ${item.rating}), which is none of the 19 in English.`,
      );
    else if (found.has(foldName(name))) remark(`Left out: a second ${name} (rank ${item.rating}).`);
    else found.set(foldName(name), { ...item, name });
  }
  const own = new Map<string, Rated[]>();
  for (const item of ownItems) {
    const name = find(item.abilitySlug);
    if (name) own.set(foldName(name), [...(own.get(foldName(name)) ?? []), item]);
    else if (counts(item))
      remark(`Left out: the specialty "${item.name}" (rank ${item.rating}), whose ability is unknown.`);
    if (name && !found.has(foldName(name)) && counts(item))
      found.set(foldName(name), { name, rating: DEFAULT_RANK, modifier: 0, specialties: [] });
  }
  return fitList([...found.values()], SHEET_LIMITS.abilities, 'abilities', remark).map(
    ({ name, rating, modifier, specialties }) => ({
      id: idOfName(name),
      name,
      rank: fitNumber(rating, [1, HIGHEST_RANK], name, remark),
      modifier: fitNumber(modifier, [-99, 99], `the modifier of ${name}`, remark),
      specialties: specialtiesOf(name, [...(own.get(foldName(name)) ?? []), ...specialties], remark),
    }),
  );
}
