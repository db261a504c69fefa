import { expect, test } from 'vitest';
import { chronicleTable, KNIGHT } from '../../../test/support/chronicle.ts';
import { commandNamed, openTable } from '../../../test/support/table.ts';
import { editableFields } from '../../games/chronicle/schema/sheet.ts';
import { GAMES } from '../../session.ts';
import { describeEdits, describeRuleEdits, pathInWords } from './describe.ts';
import { spokenNameOf } from './fields.ts';

test.each([
  [{}, 'no change'],
  [{ destinyMax: 2, minor: true }, 'Destiny points 0 → 2; minor character: on'],
  [{ editWeapons: [{ name: 'Sword', damage: -1 }] }, 'Sword damage 1 → −1'],
  [{ editWeapons: [{ name: 'Sword', specialty: null }] }, 'Sword specialty Long Blades → none'],
  [{ weapons: [{ name: 'Spear' }] }, 'Spear added; Sword removed'],
  [{ editAbilities: [{ name: 'Will', rank: 4 }] }, 'Will 2 → 4'],
  [{ editAbilities: [{ name: 'Language (Old Tongue)', rank: 1 }] }, 'Language (Old Tongue) added at 1'],
  [
    { editAbilities: [{ name: 'Fighting', rank: 5, editSpecialties: [{ name: 'Long Blades', rank: 3 }] }] },
    'Fighting 4 → 5; Fighting Long Blades 2 → 3',
  ],
])('%j reads "%s"', (edits, words) => {
  const table = chronicleTable(KNIGHT);
  expect(table.edit(table.knight, edits).summary).toBe(`Aldric's sheet: ${words}`);
});

test('codes, sets and counters read as words', () => {
  const table = openTable('GHOSTBURN');
  const characterId = table.add(table.gm, { name: 'Guard', npc: true });
  const say = (name, input) => table.run(table.gm, commandNamed(name), { characterId, ...input }).summary;
  expect(say('editGhostburnSheet', { wits: 'EXTREME', signatureTricks: ['Dodge'] })).toBe(
    "Guard's sheet: signature tricks: Dodge added; Wits Moderate → Extreme",
  );
  say('editCharacter', { editCounters: [{ id: 'a', add: true, name: 'Gold', value: 3 }] });
  expect(say('editCharacter', { editCounters: [{ id: 'a', name: 'Silver', value: 4 }] })).toBe(
    'Guard: Gold is now called Silver; Silver 3 → 4',
  );
});

test('an edit is stored as data', () => {
  const table = chronicleTable(KNIGHT);
  table.edit(table.knight, { editWeapons: [{ name: 'Sword', damage: 3 }] });
  expect(table.events.at(-1).facts[0].edits).toEqual([
    { action: 'SET', path: ['weapons', 'damage'], items: ['Sword'], before: 1, after: 3 },
  ]);
});

test('an imported edit may name anything', () => {
  const edit = {
    action: 'SET',
    path: ['constructor', '__proto__'],
    items: [],
    before: [{}],
    after: { a: [1] },
  };
  for (const describe of [describeEdits, describeRuleEdits])
    for (const path of [edit.path, []])
      expect(describe([{ ...edit, path }], editableFields)).toContain('→ 1');
});

test('a house rule goes by its label, and each has one', () => {
  expect(chronicleTable().houseRules({ defaultDifficulty: 12, frustrationClears: false }).summary).toBe(
    'House rules: Default difficulty: 9 → 12; Frustration ends with the intrigue: off',
  );
  const rules = GAMES.flatMap(({ schemas }) => Object.entries(schemas.rules.shape));
  expect(rules.filter(([, field]) => !spokenNameOf(field)).map(([key]) => key)).toEqual([]);
});

test('a long edit is cut short', () => {
  const table = chronicleTable();
  const weapons = Array.from({ length: 20 }, (_, index) => ({ name: `Knife ${index + 1}` }));
  expect(table.edit(table.knight, { weapons }).summary).toMatch(/Knife 12 added; and 8 more changes$/);
});

test('a path is named by its items, never by their ids', () => {
  const sheet = chronicleTable(KNIGHT).sheet();
  const words = (...path) => pathInWords(editableFields, sheet, path);
  expect(words('weapons', sheet.weapons[0].id, 'damage')).toBe('Sword damage');
  expect(words('abilities', 'name-fighting', 'specialties', 'name-longblades', 'rank')).toBe(
    'Fighting Long Blades',
  );
  expect(words('weapons', 'gone', 'damage')).toBe('weapons');
  expect(words('destinyMax')).toBe('Destiny points');
});
