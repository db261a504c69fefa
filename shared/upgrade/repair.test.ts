// test/fixtures/write-undone.ts broke this table in 0.2.0, with nothing but its commands.
import { expect, test } from 'vitest';
import { linesOf, oldSession, tableFrom } from '../../test/support/old-archives.ts';
import { commandNamed } from '../../test/support/table.ts';

const lines = linesOf('test/fixtures/format-1/undone/ghostburn.jsonl');
const before = oldSession(lines).states.at(-1);
const table = tableFrom(lines);
const named = (state, wanted) => state.characters.find(({ name }) => name === wanted);
const both = (read) => [before, table.state].map(read);

test('a condition without a definition goes, wherever it is named', () => {
  const names = (list) => list.map(({ name }) => name);
  expect(both((state) => names(named(state, 'Vex').conditions))).toEqual([['Prone', 'Cursed'], ['Prone']]);
  expect(both((state) => names(state.sceneConditions))).toEqual([['Cursed'], []]);
  expect(both((state) => state.customConditions[0].implies)).toEqual([['Cursed', 'Prone'], ['Prone']]);
});

test('a character who was both hidden and lent stays hidden', () => {
  expect(both((state) => named(state, 'Guard'))).toMatchObject([
    { hidden: true, borrowerId: expect.any(String) },
    { hidden: true, borrowerId: null },
  ]);
});

test('the id of a character who is gone is dropped', () => {
  const last = JSON.parse(lines.at(-1));
  last.changes.push({
    path: ['characters', named(before, 'Guard').id, 'attitudes'],
    after: [{ id: 'gone', attitude: 'NEUTRAL' }],
  });
  const { state } = tableFrom([...lines.slice(0, -1), JSON.stringify(last)]);
  expect(named(state, 'Guard').attitudes).toEqual([]);
});

test('every character can be edited', () => {
  const { characters } = table.state;
  const edit = ({ id }) =>
    table.run(table.gm, commandNamed('editCharacter'), { characterId: id, notes: 'Seen' });
  expect(characters.map(edit).map(({ kind }) => kind)).toEqual(characters.map(() => 'CHARACTER'));
});
