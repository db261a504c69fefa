import { expect, test } from 'vitest';
import { chronicleTable } from '../../../test/support/chronicle.ts';
import { openTable, refusalOf } from '../../../test/support/table.ts';
import { deleteNote, saveNote } from '../notes/commands.ts';
import { saveScene, startScene } from '../scenes/commands.ts';
import { addCharacters, deleteCharacter, editCharacter, giveCharacter, lendCharacter } from './commands.ts';

const namesFor = (table, seat) => table.view(seat).characters.map(({ name }) => name);

test('copies are numbered on from those in play', () => {
  const table = openTable('GHOSTBURN');
  const copyOf = table.add(table.gm, { name: 'Guard', template: true });
  table.run(table.gm, addCharacters, { copyOf, count: 3 });
  table.run(table.gm, addCharacters, { copyOf });
  expect(namesFor(table, table.join('Ann'))).toEqual(['Guard 1', 'Guard 2', 'Guard 3', 'Guard 4']);
});

test('a player can neither take nor be given by another more characters than they may add', () => {
  const table = openTable('GHOSTBURN');
  const [ann, ben] = [table.join('Ann'), table.join('Ben')];
  table.run(ann, addCharacters, { name: 'Drone', count: 29 });
  const give = (from, owner) =>
    refusalOf(() =>
      table.run(from, giveCharacter, { characterId: table.add(owner, { name: 'Vex' }), seatId: ann }),
    );
  expect([give(ann, table.gm), give(ann, table.gm), give(ben, ben)]).toEqual([
    undefined,
    'LIMIT_EXCEEDED',
    'LIMIT_EXCEEDED',
  ]);
});

test("an NPC's numbers are hidden by default, and showing a hidden one does not publish its past", () => {
  const table = openTable('GHOSTBURN');
  const ann = table.join('Ann');
  const characterId = table.add(table.gm, { name: 'The mole', npc: true, hidden: true });
  table.run(table.gm, editCharacter, { characterId, name: 'Clerk', notes: 'Sells them out' });
  expect(refusalOf(() => table.run(ann, editCharacter, { characterId, lit: true }))).toBe('NOT_FOUND');
  table.run(table.gm, editCharacter, { characterId, hidden: false });
  expect(table.view(ann).characters).toMatchObject([
    { name: 'Clerk', sheet: null, notes: null, attitude: null },
  ]);
  expect(JSON.stringify(table.log(ann))).not.toMatch(/mole|Sells/);
});

test('a borrower plays and edits a character, but cannot pass them on', () => {
  const table = openTable('GHOSTBURN');
  const [ann, ben] = [table.join('Ann'), table.join('Ben')];
  const characterId = table.add(ann, { name: 'Vex' });
  const edit = () => table.run(ben, editCharacter, { characterId, counters: [{ name: 'XP', value: 4 }] });
  expect(refusalOf(edit)).toBe('FORBIDDEN');
  table.run(ann, lendCharacter, { characterId, seatId: ben });
  expect(edit().summary).toBe('Vex: XP added at 4');
  expect(refusalOf(() => table.run(ben, giveCharacter, { characterId, seatId: ben }))).toBe('FORBIDDEN');
  expect(refusalOf(() => table.run(ben, deleteCharacter, { characterId }))).toBe('FORBIDDEN');
  table.run(ben, lendCharacter, { characterId });
  expect(refusalOf(edit)).toBe('FORBIDDEN');
});

test('a player adds no NPCs, and may take a character that nobody owns', () => {
  const table = openTable('GHOSTBURN');
  const ann = table.join('Ann');
  expect(refusalOf(() => table.add(ann, { name: 'Thug', npc: true }))).toBe('FORBIDDEN');
  const characterId = table.add(table.gm, { name: 'Spare' });
  expect(table.run(ann, giveCharacter, { characterId, seatId: ann }).summary).toBe('Ann now plays Spare');
});

test('a session holds 600 characters and no more', () => {
  const table = openTable('GHOSTBURN');
  for (let batch = 0; batch < 12; batch++)
    table.run(table.gm, addCharacters, { name: 'Extra', npc: true, count: 50 });
  expect(() => table.add(table.gm, { name: 'One more' })).toThrow('at most 600 characters');
});

test('a prepared scene is unseen until one command brings on its cast, attitudes and weather', () => {
  const table = openTable('GHOSTBURN');
  const ann = table.join('Ann');
  const guard = table.add(table.gm, { name: 'Guard', template: true });
  const boss = table.add(table.gm, { name: 'Boss', npc: true, hidden: true });
  const cast = [{ characterId: guard, count: 2, attitude: 'hostile' }, { characterId: boss }];
  const [id] = table.run(table.gm, saveScene, {
    name: 'Docks',
    cast,
    environment: { conditions: ['FOGGY'] },
  }).addedIds;
  expect(JSON.stringify([table.view(ann), table.log(ann)])).not.toMatch(/Docks|Guard|Boss|FOGGY/);

  table.run(table.gm, startScene, { id });
  expect(namesFor(table, ann)).toEqual(['Boss', 'Guard 1', 'Guard 2']);
  expect(table.view(ann)).toMatchObject({
    sceneName: 'Docks',
    scenes: [],
    environment: { conditions: ['FOGGY'] },
  });
  expect(table.state.characters.at(-1).attitude).toBe('HOSTILE');
});

test("a GM's note is out of players' reach, and a shared one is not overwritten unawares", () => {
  const table = openTable('GHOSTBURN');
  const ann = table.join('Ann');
  const [secret] = table.run(table.gm, saveNote, { title: 'Plot', gmOnly: true }).addedIds;
  expect(refusalOf(() => table.run(ann, deleteNote, { id: secret }))).toBe('NOT_FOUND');
  const [id] = table.run(ann, saveNote, { title: 'Leads', text: 'one' }).addedIds;
  table.run(table.gm, saveNote, { id, title: 'Leads', text: 'one, two', editedFrom: 'one' });
  table.run(ann, saveNote, { id, title: 'Leads', text: 'zero\none', editedFrom: 'one' });
  expect(table.view(ann).notes).toMatchObject([{ text: 'zero\none, two' }]);
});

test('a stale save shares no words that were written for GMs since it began', () => {
  const table = openTable('GHOSTBURN');
  const ann = table.join('Ann');
  const [id] = table.run(table.gm, saveNote, { title: 'Leads', text: 'one' }).addedIds;
  const save = (input) => table.run(table.gm, saveNote, { id, title: 'Leads', ...input });
  save({ text: 'one\nThe butler did it', gmOnly: true });
  expect(refusalOf(() => save({ text: 'zero\none', editedFrom: 'one' }))).toBe('CONFLICT');

  save({ text: 'zero\none', from: { text: 'one', gmOnly: false } });
  expect(table.view(ann).notes).toEqual([]);
  const text = 'zero\none\nThe butler did it';
  save({ text, editedFrom: text });
  expect(table.view(ann).notes).toMatchObject([{ text }]);
});

test('hiding a template is logged as the change that it is', () => {
  const table = openTable('GHOSTBURN');
  const characterId = table.add(table.gm, { name: 'Guard', template: true });
  const hide = (hidden) => table.run(table.gm, editCharacter, { characterId, hidden }).summary;
  expect([true, true, false].map(hide)).toEqual([
    'Guard is hidden',
    'Guard is unchanged',
    'Guard is no longer hidden',
  ]);
});

test('copies and their numbers give no hidden NPC away', () => {
  const table = openTable('GHOSTBURN');
  const ann = table.join('Ann');
  const copyOf = table.add(table.gm, { name: 'Thug', npc: true, hidden: true, count: 2 });
  table.run(table.gm, addCharacters, { copyOf });
  table.run(table.gm, addCharacters, { copyOf, template: true });
  table.run(table.gm, addCharacters, { name: 'Thug', npc: true, count: 2 });
  expect(namesFor(table, ann)).toEqual(['Thug 1', 'Thug 2']);
  table.run(table.gm, editCharacter, { characterId: copyOf, hidden: false });
  expect(namesFor(table, ann).sort()).toEqual(['Thug 1', 'Thug 2', 'Thug 3']);
  expect(table.state.characters.find(({ status }) => status === 'TEMPLATE').name).toBe('Thug');
});

test('a healer or a helper can be deleted', () => {
  const table = chronicleTable();
  const { gm, knight, lady } = table;
  table.send(gm, 'setHealer', { characterId: knight, healerId: lady });
  const check = { ability: 'Athletics', helperIds: [lady] };
  table.send(gm, 'requestChronicleTest', { characterIds: [knight], check });
  table.run(gm, deleteCharacter, { characterId: lady });
  expect(table.sheet(knight).harm.healerId).toBeNull();
  expect(table.state.requests).toMatchObject([{ check: { helperIds: [] } }]);
});
