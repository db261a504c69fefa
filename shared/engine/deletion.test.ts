import { expect, test } from 'vitest';
import { ghostburnTable } from '../../test/support/ghostburn.ts';
import { commandNamed, openTable } from '../../test/support/table.ts';
import { GAMES } from '../session.ts';

test('everything lets go of a deleted character, and takes them back when that is undone', () => {
  const { table, gm, player, afflict, vex, guard } = ghostburnTable();
  const check = { trick: 'Search' };
  player('setAttitude', { characterId: vex, towardId: guard, attitude: 'hostile' });
  afflict(vex, 'Partial Cover', { observerId: guard });
  gm('saveScene', { name: 'Docks', cast: [{ characterId: guard }] });
  gm('startTurns');
  gm('requestGhostburnCheck', { characterIds: [vex], targetId: guard, check, label: 'At the guard' });
  gm('requestGhostburnCheck', { characterIds: [guard], check, label: 'Of the guard' });
  gm('requestGhostburnCheck', { characterIds: [vex, guard], check, label: 'Of both' });
  const before = table.state;

  const { seq } = gm('deleteCharacter', { characterId: guard });
  expect(JSON.stringify(table.state)).not.toContain(guard);
  expect(table.state.requests).toMatchObject([{ label: 'Of both', characterIds: [vex] }]);
  expect(table.state.scenes).toMatchObject([{ name: 'Docks', cast: [] }]);

  gm('undo', { seq });
  for (const part of ['characters', 'requests', 'scenes']) {
    expect(table.state[part]).toHaveLength(before[part].length);
    expect(table.state[part]).toEqual(expect.arrayContaining(before[part]));
  }
});

test("a hidden NPC lets go of a character whom a player deletes, out of that player's sight", () => {
  const { table, gm, player, vex, guard } = ghostburnTable();
  gm('setAttitude', { characterId: guard, towardId: vex, attitude: 'hostile' });
  gm('editCharacter', { characterId: guard, hidden: true });
  expect(JSON.stringify(player('deleteCharacter', { characterId: vex }))).not.toContain(guard);
  expect(table.character(guard).attitudes).toEqual([]);
});

test('a removed seat takes its favourites with it, and leaves its characters free', () => {
  const { table, gm, player, ann, vex, guard } = ghostburnTable();
  player('saveFavourite', { expression: '2d6' });
  gm('lendCharacter', { characterId: guard, seatId: ann });
  gm('removeSeat', { seatId: ann });
  expect(table.state.favourites).toEqual([]);
  expect([table.character(vex).ownerId, table.character(guard).borrowerId]).toEqual([null, null]);
});

test.each(GAMES.map(({ id }) => id))('in %s, a traveller cannot be deleted', (game) => {
  const table = openTable(game);
  const send = (name, input) => table.run(table.gm, commandNamed(name), input);
  send('loadDemo');
  const [{ characterId }] = table.state.journey.plan.party;
  expect(() => send('deleteCharacter', { characterId })).toThrow(
    `${table.character(characterId).name} is part of a journey.`,
  );
});
