import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openTable } from '../../../../test/support/table.ts';
import { importCharacter } from '../../../features/transfer/import-character.ts';
import { combatDefense, healthOf, maxHealth, weaponDamage } from '../sheet.ts';

const FILE = readFileSync(new URL('../../../../test/fixtures/foundry-actor.json', import.meta.url), 'utf8');

function imported(edit = () => {}) {
  const actor = JSON.parse(FILE);
  const table = openTable('CHRONICLE');
  const { addedIds, details } = table.run(table.gm, importCharacter, {
    file: JSON.stringify(edit(actor) ?? actor),
  });
  return { ...table.character(addedIds[0]), details };
}

const itemOf = (actor, name) => actor.items.find((item) => item.name === name).system;
const withAxe = (fields) => imported((actor) => void Object.assign(itemOf(actor, 'Boarding axe'), fields));

test('reads abilities, tallies, weapons and armour', () => {
  const { name, npc, attitude, sheet } = imported();
  expect({ name, npc, attitude }).toEqual({ name: 'Oswy Tarrow', npc: false, attitude: 'UNFRIENDLY' });
  expect(sheet.abilities).toMatchObject([
    { name: 'Athletics', rank: 3, modifier: 0, specialties: [] },
    { name: 'Endurance', rank: 4, modifier: 0, specialties: [] },
    { name: 'Fighting', rank: 5, modifier: 1, specialties: [{ name: 'Axes', rank: 2, modifier: 0 }] },
    { name: 'Animal Handling', rank: 3, modifier: 0, specialties: [{ name: 'Ride', rank: 1, modifier: 0 }] },
  ]);
  expect(sheet).toMatchObject({
    injuries: 2,
    wounds: 1,
    fatigue: 1,
    frustration: 2,
    influence: 2,
    destiny: 1,
    destinyMax: 3,
    minor: false,
  });
  expect([healthOf(sheet), maxHealth(sheet)]).toEqual([9, 13]);
  expect(
    sheet.weapons.map((each) => [each.name, each.ability, each.specialty, weaponDamage(sheet, each)]),
  ).toEqual([
    ['Boarding axe', 'Fighting', 'Axes', 4],
    ['Reed bow', 'Marksmanship', 'Bows', 2],
    ['Hide shield', 'Fighting', 'Shields', 1],
  ]);
  expect(sheet.armour).toEqual([
    { id: 'item-1', name: 'Ringed coat', rating: 4, penalty: 2, defensiveBonus: 0, worn: true },
    { id: 'item-2', name: 'Old plate', rating: 9, penalty: 5, defensiveBonus: 0, worn: false },
    { id: 'item-3', name: 'Hide shield', rating: 0, penalty: 0, defensiveBonus: 2, worn: true },
  ]);
  expect(combatDefense(sheet)).toBe(2 + 3 + 2 + 2 - 2);
});

test.each([-3, '-3', '−3', '– 3', '－3'])('an armour penalty of %j is 3', (penalty) => {
  const { sheet } = imported((actor) => void Object.assign(itemOf(actor, 'Ringed coat'), { penalty }));
  expect(sheet.armour[0].penalty).toBe(3);
});

test('lists what it left out', () => {
  expect(imported().details).toEqual([
    'Left out: the ability "Falconry" (rank 4), which is none of the 19 in English.',
    'Left out of Boarding axe: Vicious.',
    'Left out of Ringed coat: bulk 1.',
    'Left out: a modifier of 1 to combat defense.',
    'Left out (benefit): Sea legs.',
    'Left out (equipment): Rope.',
    'Left out (details): house.',
  ]);
});

test("reads Foundry 9's layout alike", () => {
  const old = imported(({ _stats, ...actor }) =>
    JSON.parse(JSON.stringify(actor).replaceAll('"system":', '"data":')),
  );
  expect(old).toEqual(imported());
});

test('reads specialties that are items of their own, which win over nested ones, and translated names by slug', () => {
  const { sheet, details } = imported((actor) => {
    const handling = actor.items.find(({ name }) => name === 'Animal Handling');
    Object.assign(handling, { name: 'Lidar com Animais', system: { rating: 3, slug: 'animal_handling' } });
    const specialty = (name, abilitySlug, rating) => ({
      name,
      type: 'specialty',
      system: { abilitySlug, rating },
    });
    actor.items.push(specialty('Ride', 'animal_handling', 1), specialty('Axes', 'fighting', 3));
    actor.items.push(
      specialty('Notice', 'awareness', 1),
      specialty('Sneak', 'stealth', 0),
      specialty('Lure', 'falconry', 1),
    );
  });
  expect(sheet.abilities.slice(2).map(({ name, rank, specialties }) => [name, rank, specialties])).toEqual([
    ['Fighting', 5, [{ id: 'name-axes', name: 'Axes', rank: 3, modifier: 0 }]],
    ['Animal Handling', 3, [{ id: 'name-ride', name: 'Ride', rank: 1, modifier: 0 }]],
    ['Awareness', 2, [{ id: 'name-notice', name: 'Notice', rank: 1, modifier: 0 }]],
  ]);
  expect(details).toContain('Left out: the specialty "Lure" (rank 1), whose ability is unknown.');
});

test("reads an item's type however it is typed", () => {
  expect(imported((actor) => void (actor.items[0].type = ' Ａbility.'))).toEqual(imported());
});

test('takes Health of 0 as full, and says so', () => {
  const { sheet, details } = imported((actor) => void (actor.system.derivedStats.health.current = 0));
  expect(sheet.damage).toBe(0);
  expect(details).toContainEqual(expect.stringMatching(/^Assumed: full Health/));
});

test.each([
  [{ damage: '@Animal Handling + 3' }, 6],
  [{ damage: '@athletics−1' }, 2],
  [{ damage: 5 }, 5],
  [{ damage: '@Athletics*2' }, 6, /is a fixed 6/],
  [{ damage: '2d6' }, 0, /Left out: the damage of Boarding axe/],
  [{ equipped: 4, qualities: [{ slug: 'adaptable' }] }, 5, /both hands/],
  [{ specialty: '' }, 4, /used with Fighting/],
])('a weapon with %o deals %i', (fields, damage, remark = /Vicious/) => {
  const { sheet, details } = withAxe(fields);
  expect(weaponDamage(sheet, sheet.weapons[0])).toBe(damage);
  expect(details).toContainEqual(expect.stringMatching(remark));
});

test('fits twins and numbers that a sheet cannot hold, and says so', () => {
  const { sheet, details } = imported((actor) => {
    actor.items.push(actor.items.find(({ name }) => name === 'Reed bow'));
    itemOf(actor, 'Athletics').rating = 0;
    actor.system.derivedStats.fatigue.current = 9;
  });
  expect(sheet.weapons.at(-1).name).toBe('Reed bow 2');
  expect(details).toEqual(
    expect.arrayContaining([
      'Changed: Athletics is 1 here, and was 0.',
      'Changed: fatigue is 4 here, and was 9.',
    ]),
  );
});

test.each([
  [(actor) => ({ ...actor, type: 'house' }), /of the type "house"/],
  [(actor) => ({ ...actor, system: {}, _stats: { systemId: 'dnd5e' } }), /Foundry's dnd5e system/],
  [(actor) => ({ ...actor, name: ' ' }), /Name: must not be empty/],
  [(actor) => void (itemOf(actor, 'Fighting').rating = 'five'), /fighting, rating: must be a number/i],
  [(actor) => [actor], /not a character file.*Foundry/],
])('names the fault of a bad file: %#', (edit, message) => {
  expect(() => imported(edit)).toThrow(message);
});
