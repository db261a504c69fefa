import { expect, test } from 'vitest';
import { ghostburnTable } from '../../../test/support/ghostburn.ts';

import { GAMES } from '../../session.ts';
import { makeRecap } from './recap.ts';

const recapOf = ({ table, ann }) => makeRecap('Evening', table.log(ann));

test('it tells who fell, and takes no chat for that', () => {
  const game = ghostburnTable();
  game.player('sendChat', { text: 'The mayor is dead' });
  game.hurt(game.guard, 999);
  expect(recapOf(game)).toMatch(/What happened\n- Guard is Defeated$/);
});

test.each(['The king is dead', 'Turns begin: War', 'Bo\n- The king is Dying'])(
  'the name %j fakes no turning point',
  (name) => {
    const game = ghostburnTable();
    const { table, ann, vex, gm, player } = game;
    gm('startTurns');
    player('editCharacter', { characterId: vex, name });
    player('takeGhostburnAction', { characterId: vex, action: 'MOVE' });
    player('renameSeat', { name });
    player('deleteCharacter', { characterId: table.add(ann, { name }) });
    gm('saveNote', { title: name, text: name });
    expect(recapOf(game)).toBe('Evening\n\nWhat happened\n- Turns begin: Combat');
    game.hurt(vex, 999);
    expect(recapOf(game).split('\n').slice(4)).toEqual([`- ${table.character(vex).name} is Dying`]);
  },
);

test.each([
  'Turns begin: Combat',
  'Turns begin: Intrigue',
  'Vex is Defeated',
  'Vex is Dying',
  'Vex is Dead',
  'Aldric is defeated',
  'Day 3, 14:00 · Aldric is dead',
])('%j, as stored logs have it, is a turning point', (line) => {
  expect(isTurningPoint(line)).toBe(true);
});

test.each(GAMES.flatMap(({ turnKinds }) => turnKinds))(
  'the start of $name is a turning point',
  ({ name }) => {
    expect(isTurningPoint(turnsBeginLine(name))).toBe(true);
  },
);

test('a death by a roll is told, unless Luck takes it back', () => {
  const game = ghostburnTable({ resilience: 1 });
  game.hurt(game.vex, 999);
  game.gm('startTurns', { characterIds: [game.vex] });
  const { seq } = game.answer('DYING', [6, 6]);
  expect(recapOf(game)).toContain('- Vex is Dead');
  game.player('spendGhostburnLuck', { seq });
  expect(recapOf(game)).not.toContain('- Vex is Dead');
});

test('it tells who was left Dying', () => {
  const game = ghostburnTable();
  game.hurt(game.vex, 999);
  expect(recapOf(game)).toContain('- Vex is Dying');
});

test('a run of changes to the weather is told by its last', () => {
  const game = ghostburnTable();
  const weather = (...conditions) => game.gm('setEnvironment', { conditions });
  weather('RAINING');
  weather('RAINING', 'DARK');
  game.player('sendChat', { text: 'Brr' });
  weather('DARK');
  weather();
  expect(recapOf(game)).toMatch(/What happened\n- Weather: Raining, dark\n- Weather: Clear$/);
});
