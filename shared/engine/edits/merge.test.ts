import { describe, expect, test } from 'vitest';
import { chronicleTable, KNIGHT, ranks } from '../../../test/support/chronicle.ts';
import { commandNamed, openTable } from '../../../test/support/table.ts';
import { TEXT_LIMITS } from '../../basics/limits.ts';
import { healthOf } from '../../games/ghostburn/sheet.ts';

const refusal = (reason, field?) =>
  expect.objectContaining({ reason, ...(field && { blame: expect.objectContaining({ field }) }) });

function tableOf(game) {
  const table = openTable(game);
  const ann = table.join('Ann');
  const characterId = table.add(ann, { name: 'Vex' });
  const send = (name, input, seat = ann) => table.run(seat, commandNamed(name), { characterId, ...input });
  return Object.assign(table, { ann, characterId, send, vex: () => table.character(characterId) });
}

describe('a list of items', () => {
  const armed = () => {
    const table = chronicleTable(KNIGHT);
    const edit = (edits) => table.edit(table.knight, edits);
    const weapons = (...editWeapons) => edit({ editWeapons });
    return { table, edit, weapons, sword: table.sheet().weapons[0] };
  };

  test('sent whole and without ids keeps those of its namesakes, so only what differs is recorded', () => {
    const { table, edit, sword } = armed();
    edit({ ...KNIGHT, weapons: [{ ...KNIGHT.weapons[0], damage: 3 }, { name: 'Axe' }] });
    const [, axe] = table.sheet().weapons;
    expect(table.events.at(-1).changes.map(({ path }) => path.slice(3))).toEqual([
      ['weapons', sword.id, 'damage'],
      ['weapons', axe.id],
    ]);
  });

  test('has one item changed by id or by name, and null empties only what may be empty', () => {
    const { table, weapons, sword } = armed();
    weapons({ id: sword.id, name: 'Ice', specialty: null, damage: null }, { name: 'ice', modifier: 2 });
    expect(table.sheet().weapons).toEqual([{ ...sword, name: 'Ice', specialty: null, modifier: 2 }]);
  });

  test('numbers a new item whose name is taken, and refuses a renaming to one', () => {
    const { table, weapons } = armed();
    weapons({ id: 'mine', add: true, name: 'Sword' });
    expect(table.sheet().weapons[1]).toMatchObject({ id: 'mine', name: 'Sword 2' });
    expect(() => weapons({ id: 'mine', name: 'SWORD' })).toThrow(refusal('NAME_TAKEN', 'editWeapons.0.name'));
    expect(() => weapons({ id: 'mine', name: ' ' })).toThrow(refusal('REQUIRED', 'editWeapons.0.name'));
    expect(() => weapons({ damage: 1 })).toThrow(refusal('REQUIRED', 'editWeapons.0.name'));
  });

  test('does not bring back an item that was removed', () => {
    const { table, weapons, sword } = armed();
    for (let times = 0; times < 2; times++) weapons({ id: sword.id, remove: true });
    expect(() => weapons({ id: sword.id, damage: 5 })).toThrow(refusal('STALE'));
    expect(table.sheet().weapons).toEqual([]);
  });

  test('keeps to its limit, and to one item for an id', () => {
    const { edit, weapons } = armed();
    const knives = Array.from({ length: 20 }, () => ({ name: 'Knife', add: true }));
    expect(() => weapons(...knives)).toThrow(refusal('TOO_MANY', 'editWeapons.19'));
    expect(() => edit({ weapons: ['A', 'B'].map((name) => ({ id: 'x', name })) })).toThrow('same id');
  });

  test('has one edit undone while a later one to the same item stands', () => {
    const { table, weapons, sword } = armed();
    const { seq } = weapons({ id: sword.id, damage: 5 });
    weapons({ id: sword.id, modifier: 1 }, { name: 'Axe' });
    table.run(table.gm, commandNamed('undo'), { seq });
    expect(table.sheet().weapons).toMatchObject([{ damage: 1, modifier: 1 }, { name: 'Axe' }]);
  });

  test('takes no item back beside a namesake', () => {
    const { table, weapons, sword } = armed();
    const { seq } = weapons({ id: sword.id, remove: true });
    weapons({ name: 'Sword' });
    expect(() => table.run(table.gm, commandNamed('undo'), { seq })).toThrow(
      "does not fit Aldric's sheet. Weapons: two have the same name.",
    );
  });

  test("has its items checked by the game's own rules", () => {
    const { send } = tableOf('GHOSTBURN');
    const add = (list, item) => () => send('editGhostburnSheet', { [list]: [{ name: 'New', ...item }] });
    expect(add('editWeapons', {})).toThrow(refusal(expect.any(String), 'editWeapons.0.group'));
    expect(add('editWeapons', { group: 'RIFLES' })).toThrow('firing mode');
    expect(add('weapons', { group: 'RIFLES' })).toThrow('firing mode');
    expect(add('editAugments', {})).toThrow('either a skill or an ability');
  });
});

test("notes that would be too long with the other person's are refused, and nothing is cut", () => {
  const { send, vex } = tableOf('CHRONICLE');
  const [first, second] = ['a', 'b'].map((letter) => letter.repeat(TEXT_LIMITS.notes / 2));
  send('editCharacter', { notes: first });
  expect(() => send('editCharacter', { notes: second, from: { notes: '' } })).toThrow(
    refusal('TOO_LONG', 'notes'),
  );
  expect(vex().notes).toBe(first);
});

test('a note saved from an old form does not undo its hiding or its new title', () => {
  const table = tableOf('CHRONICLE');
  const from = { title: 'Leads', text: 'one', gmOnly: false };
  const [id] = table.send('saveNote', { ...from, from: { title: '', text: '' } }).addedIds;
  table.send('saveNote', { id, title: 'Plot', text: 'one', gmOnly: true }, table.gm);
  table.send('saveNote', { id, ...from, text: 'two', from }, table.gm);
  expect(table.state.notes).toEqual([{ id, title: 'Plot', text: 'two', gmOnly: true }]);
});

test('critical marks are only for someone in Critical Condition', () => {
  const { send } = tableOf('GHOSTBURN');
  expect(() => send('editGhostburnSheet', { criticalMarks: 1 })).toThrow(
    refusal('CONFLICT', 'criticalMarks'),
  );
});

test('an armour penalty of -3 is a penalty of 3', () => {
  const table = chronicleTable({ armour: [{ name: 'Mail', penalty: -3 }] });
  table.edit(table.knight, { editArmour: [{ name: 'Plate', penalty: -6 }] });
  expect(table.sheet().armour).toMatchObject([{ penalty: 3 }, { penalty: 6 }]);
});

describe('lowering a maximum and raising it again', () => {
  test.each([0, 1, 2, 3])('changes no Chronicle harm, with %i Destiny unspent', (destiny) => {
    const strong = { abilities: ranks({ Endurance: 4, Will: 4 }), healthModifier: 2, destinyMax: 3 };
    const table = chronicleTable(strong);
    table.edit(table.knight, { damage: 11, influence: 9, injuries: 3, fatigue: 4, frustration: 3, destiny });
    const before = table.sheet();
    table.edit(table.knight, {
      abilities: ranks({ Endurance: 1, Will: 1 }),
      healthModifier: 0,
      destinyMax: 0,
    });
    table.edit(table.knight, { destinyMax: 1 });
    table.edit(table.knight, strong);
    expect(table.sheet()).toEqual(before);
  });

  test.each([0, 12, 25, 39, 40])('changes no Ghostburn harm, with %i hit points lost', (amount) => {
    const { send, vex, characterId } = tableOf('GHOSTBURN');
    const strong = { strength: 4, resilience: 4, maxLuck: 3 };
    send('editGhostburnSheet', { ...strong, luckSpent: 2 });
    if (amount) send('damageGhostburnCharacters', { characterIds: [characterId], amount });
    const before = vex();
    send('editGhostburnSheet', { strength: 1, resilience: 1, maxLuck: 1 });
    expect(healthOf(vex().sheet) === 'Dying').toBe(amount === 40);
    send('editGhostburnSheet', { strength: 2 });
    send('editGhostburnSheet', strong);
    expect(vex()).toEqual(before);
  });
});
