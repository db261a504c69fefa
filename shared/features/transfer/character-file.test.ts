import { describe, expect, test } from 'vitest';
import { openTable, refusalOf } from '../../../test/support/table.ts';
import { GAMES } from '../../session.ts';
import { applyCondition } from '../afflictions/commands.ts';
import { loadDemo } from '../demo/commands.ts';
import { undo } from '../undo/commands.ts';
import { makeCharacterFile } from './character-file.ts';
import { importCharacter } from './import-character.ts';

describe.each(GAMES.map((game) => [game.name, game]))('%s', (_name, game) => {
  const source = openTable(game.id);
  source.run(source.gm, loadDemo);
  const views = source.view(source.gm).characters;
  const hero = views.find(({ npc }) => !npc);
  const file = makeCharacterFile(game.id, hero);
  const edited = (fields) => JSON.stringify({ ...JSON.parse(file), ...fields });

  test('every character of the demo goes out and comes back the same', () => {
    const table = openTable(game.id);
    for (const view of views) {
      const [id] = table.run(table.gm, importCharacter, { file: makeCharacterFile(game.id, view) }).addedIds;
      const { name, npc, notes, counters, attitude, sheet } = view;
      expect(table.character(id)).toMatchObject({ name, npc, notes, counters, attitude, sheet });
    }
  });

  test("a player's import is their own, may come from Notepad, and can be undone", () => {
    const table = openTable(game.id);
    const ann = table.join('Ann');
    const { seq, addedIds } = table.run(ann, importCharacter, {
      file: `\uFEFF${file.replaceAll('\n', '\r\n')}`,
    });
    expect(table.character(addedIds[0])).toMatchObject({ ownerId: ann, npc: false, sheet: hero.sheet });
    expect(refusalOf(() => table.run(ann, importCharacter, { file, npc: true }))).toBe('FORBIDDEN');
    table.run(ann, undo, { seq });
    expect(table.state.characters).toEqual([]);
  });

  test('lasting conditions come along, and the rest is listed', () => {
    const table = openTable(game.id);
    const id = table.add(table.gm, { name: 'Vex' });
    const { name } = game.conditions.find(
      (each) => each.ending === 'REMOVED' && !each.npcOnly && !each.perObserver,
    );
    table.run(table.gm, applyCondition, { characterIds: [id], name, ending: 'REMOVED' });
    const own = JSON.parse(makeCharacterFile(game.id, table.view(table.gm).characters[0]));
    own.conditions.push({ name, ending: 'TURN_END' }, { name: 'Moonstruck', ending: 'REMOVED' });
    const { addedIds, details } = table.run(table.gm, importCharacter, {
      file: JSON.stringify({ ...own, mood: 1 }),
    });
    expect(table.character(addedIds[0]).conditions).toMatchObject([{ name }]);
    expect(details).toEqual(
      [/"mood"/, /another scene/, /Moonstruck.*lacks/].map((each) => expect.stringMatching(each)),
    );
  });

  test('hidden numbers are not exported, and a hidden import tells players nothing', () => {
    const table = openTable(game.id);
    const ann = table.join('Ann');
    table.add(table.gm, { name: 'Guard', npc: true });
    expect(makeCharacterFile(game.id, table.view(ann).characters[0])).toBeNull();
    const event = table.commit(table.gm, importCharacter, { file, npc: true, hidden: true });
    expect(table.entryFor(ann, event)).toBeNull();
  });

  const [firstField] = Object.keys(hero.sheet);
  test.each([
    ['', /is empty/],
    [file.slice(0, 200), /not JSON, or is cut short/],
    ['[1]', /not a character file/],
    [edited({ version: 99 }), /newer release/],
    [edited({ game: 'CHESS' }), /a Chess character, and this session plays/],
    [edited({ sheet: { ...hero.sheet, [firstField]: 'lots' } }), `Sheet, ${firstField}: `],
    [edited({ sheet: null }), /Sheet: must not be empty/],
    [edited({ attitude: 'Smug' }), /The attitudes in/],
  ])('a bad file names its fault: %#', (file, message) => {
    const table = openTable(game.id);
    expect(() => table.run(table.gm, importCharacter, { file })).toThrow(message);
  });
});
