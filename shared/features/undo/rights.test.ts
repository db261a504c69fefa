import { expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../../test/support/ghostburn.ts';
import { inventor } from '../../../test/support/random-play.ts';
import { openTable, refusalOf } from '../../../test/support/table.ts';
import { COMMANDS, gameOf, GAMES } from '../../session.ts';
import { deleteCharacter } from '../characters/commands.ts';
import { deleteNote, saveNote } from '../notes/commands.ts';
import { setRole } from '../seats/commands.ts';
import { setEnvironment } from '../weather/commands.ts';
import { undo } from './commands.ts';

test('nothing that was done for a borrowed character is undone once the loan has ended', () => {
  const deeds = {
    'a condition on several': ({ player, vex }, id) =>
      player('applyCondition', { name: 'Prone', characterIds: [vex, id] }),
    'an action': ({ player }, characterId) => player('takeGhostburnAction', { characterId, action: 'MOVE' }),
    'the end of a turn': ({ player }) => player('nextTurn'),
    'a hit': ({ roll, player, guard }, characterId) => {
      const { seq } = roll({ trick: 'Single Shot' }, [10, 10], { characterId, targetId: guard });
      return player('dealGhostburnDamage', { seq });
    },
  };
  const refusals = Object.entries(deeds).map(([name, deed]) => {
    const game = ghostburnTable();
    const { table, gm, player, ann, vex } = game;
    const characterId = table.add(table.join('Ben'), { name: 'Juno' });
    gm('editGhostburnSheet', { characterId, weapons: [PISTOL] });
    gm('lendCharacter', { characterId, seatId: ann });
    gm('startTurns', { characterIds: [characterId, vex] });
    const { seq } = deed(game, characterId);
    gm('lendCharacter', { characterId });
    const refusal = refusalOf(() => player('undo', { seq }));
    gm('lendCharacter', { characterId, seatId: ann });
    return [name, refusal, refusalOf(() => player('undo', { seq }))];
  });
  expect(refusals).toEqual(Object.keys(deeds).map((name) => [name, 'FORBIDDEN', undefined]));
});

test('a player undoes no hit on an NPC who has gone out of sight', () => {
  const { gm, player, roll, guard } = ghostburnTable({ weapons: [PISTOL] });
  const hit = roll({ trick: 'Single Shot' }, [10, 10], { targetId: guard });
  const { seq } = player('dealGhostburnDamage', { seq: hit.seq });
  gm('editCharacter', { characterId: guard, hidden: true });
  const gone = 'one of the characters in it is no longer there';
  expect(() => player('undo', { seq })).toThrow(gone);
  gm('deleteCharacter', { characterId: guard });
  expect(() => player('undo', { seq })).toThrow(gone);
});

test('what took an owner is not undone by a borrower', () => {
  const { table, gm, player, ann, vex } = ghostburnTable();
  const edit = player('editCharacter', { characterId: vex, lit: true });
  const archiving = player('editCharacter', { characterId: vex, status: 'ARCHIVED' });
  gm('giveCharacter', { characterId: vex, seatId: table.join('Ben') });
  gm('lendCharacter', { characterId: vex, seatId: ann });
  expect(() => player('undo', { seq: archiving.seq })).toThrow('Vex is no longer yours to change.');
  expect(player('undo', { seq: edit.seq }).undoes).toBe(edit.seq);
});

test.each(GAMES.map(({ id }) => id))(
  "in %s, a player's change to a character says whom it was for",
  (game) => {
    const table = openTable(game);
    const ann = table.join('Ann');
    for (const name of ['Vex', 'Rook']) table.add(ann, { name });
    const { inputFor } = inventor(7);
    const commands = [...COMMANDS, ...gameOf({ game }).commands].filter(
      ({ who, undoable, name }) => who === 'PLAYER' && undoable && !/^(give|delete)Character$/.test(name),
    );
    for (let round = 0; round < 10; round++)
      for (const command of commands) refusalOf(() => table.commit(ann, command, inputFor(command, table)));
    const changesOne = ({ path }) => path[0] === 'characters' && path.length > 2;
    const deeds = table.events.filter(
      (each) => each.undoable && !each.gmUndoes && each.changes.some(changesOne),
    );
    expect(new Set(deeds.map(({ command }) => command)).size).toBeGreaterThan(4);
    expect(deeds.filter(({ actedFor }) => !actedFor).map(({ command }) => command)).toEqual([]);
  },
);

test('a former GM undoes nothing that they did as one', () => {
  const { table, ann } = ghostburnTable();
  const { gm } = table;
  const [id] = table.run(gm, saveNote, { title: 'Plot' }).addedIds;
  const characterId = table.add(gm, { name: 'Boss', npc: true });
  table.run(gm, setRole, { seatId: ann, role: 'GM' });
  const deeds = [
    table.commit(ann, setEnvironment, { conditions: ['DARK'] }),
    table.commit(ann, saveNote, { id, title: 'Plot', gmOnly: true }),
    table.commit(ann, deleteCharacter, { characterId }),
  ];
  table.run(gm, setRole, { seatId: ann, role: 'PLAYER' });
  for (const deed of deeds) {
    expect(refusalOf(() => table.run(ann, undo, { seq: deed.seq }))).toBe('FORBIDDEN');
    expect(table.entryFor(ann, deed).undoable).toBe(false);
    expect(table.run(gm, undo, { seq: deed.seq }).undoes).toBe(deed.seq);
  }
});

test('a note that has become GM-only is as far out of reach as a deleted one', () => {
  const { table, ann } = ghostburnTable();
  const { gm } = table;
  const [id] = table.run(gm, saveNote, { title: 'Plot' }).addedIds;
  const edited = { id, title: 'Plot', text: 'The butler' };
  const { seq } = table.run(ann, saveNote, edited);
  table.run(gm, saveNote, { ...edited, gmOnly: true });
  expect(() => table.run(ann, undo, { seq })).toThrow('one of the notes in it is no longer there');
  table.run(gm, deleteNote, { id });
  expect(() => table.run(ann, undo, { seq })).toThrow('one of the notes in it is no longer there');
});
