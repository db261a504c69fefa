import { expect, test } from 'vitest';
import { ghostburnTable } from '../../../test/support/ghostburn.ts';
import { recapOf } from '../../../test/support/recap.ts';

/** `told` gives the recap of what is played from here on. */
function evening(sheet) {
  const game = ghostburnTable(sheet);
  const start = game.table.state.seq;
  return { ...game, told: () => recapOf(game.table, start) };
}

test('it tells who fell, and takes no chat for that', () => {
  const { player, hurt, guard, told } = evening();
  player('sendChat', { text: 'The mayor is dead' });
  expect(told()).toBe('Evening\n\nThere is nothing to tell.');
  hurt(guard, 999);
  expect(told()).toBe('Evening\n\nWhat happened\n- Guard is defeated');
});

test.each(['The king is dead', 'Turns begin: War', 'Bo\n- The king is Dying'])(
  'the name %j fakes no turning point',
  (name) => {
    const { table, vex, gm, player, hurt, told } = evening();
    gm('startTurns');
    const before = told();
    player('editCharacter', { characterId: vex, name });
    player('takeGhostburnAction', { characterId: vex, action: 'MOVE' });
    player('renameSeat', { name });
    gm('saveNote', { title: name, text: name });
    expect(told()).toBe(before);
    hurt(vex, 999);
    const now = table.character(vex).name;
    expect(told()).toBe(`${before}\n- Vex is now called ${now}\n- ${now} is dying`);
  },
);

test('a death by a roll is told, unless Luck takes it back', () => {
  const { vex, gm, player, hurt, answer, told } = evening({ resilience: 1 });
  hurt(vex, 999);
  gm('startTurns', { characterIds: [vex] });
  const { seq } = answer('DYING', [6, 6]);
  expect(told()).toContain('- Vex is dead');
  player('spendGhostburnLuck', { seq });
  expect(told()).not.toContain('Vex is dead');
});

test('neither what was undone nor its undoing is told', () => {
  const { guard, gm, hurt, told } = evening();
  gm('undo', { seq: hurt(guard, 999).seq });
  expect(told()).toBe('Evening\n\nThere is nothing to tell.');
});

test('a hidden NPC is in no part of it', () => {
  const { table, gm, hurt, told } = evening();
  const spy = table.add(table.gm, { name: 'Spy', npc: true, hidden: true });
  gm('startTurns');
  gm('rollGhostburnCheck', { characterId: spy, check: { trick: 'Search' } }, [1, 1]);
  hurt(spy, 999);
  expect(told()).toContain('Combat begins');
  expect(told()).not.toContain('Spy');
});

test('only the weather that was played in is told', () => {
  const { gm, player, told } = evening();
  const weather = (...conditions) => gm('setEnvironment', { conditions });
  weather('RAINING');
  weather('RAINING', 'DARK');
  player('sendChat', { text: 'Brr' });
  weather('DARK');
  expect(told()).toBe('Evening\n\nWhat happened\n- Weather: Raining, dark');
});

test('what follows a scene is told apart from it, and a scene with nothing to tell has no heading', () => {
  const { gm, hurt, guard, told } = evening();
  const start = (name) => gm('startScene', { id: gm('saveScene', { name }).addedIds[0] });
  start('The bar');
  start('The gate');
  gm('startTurns');
  gm('endScene');
  hurt(guard, 999);
  expect(told().split('\n\n').slice(1)).toEqual([
    'The gate\n- Combat begins: Vex and Guard\n- Combat ends after 1 round',
    'Afterwards\n- Guard is defeated',
  ]);
});

test('those who are added while the table is set up do not appear', () => {
  const { table, roll, told } = evening();
  table.add(table.gm, { name: 'Guide', npc: true });
  roll({ trick: 'Search' });
  table.add(table.gm, { name: 'Raider', npc: true });
  expect(told()).toContain('What happened\n- Raider appears\n\n');
});

test('a renamed roller has one tally, and a roll to remember has no marks from the log', () => {
  const { gm, player, vex, told } = evening();
  const check = { trick: 'Search', level: 'MODERATE' };
  const { seq } = gm('rollGhostburnCheck', { characterId: vex, check, faces: [10, 10] });
  gm('amendRoll', { seq, extras: [{ kind: 'BONUS', amount: 1 }] });
  player('editCharacter', { characterId: vex, name: 'Wren' });
  gm('rollGhostburnCheck', { characterId: vex, check }, [1, 2]);
  expect(told()).toMatch(/Rolls to remember\n- Vex rolls Search: .*Cool Success\n/);
  expect(told()).toMatch(/At the dice\n- Wren: 1 check passed, 1 failed$/);
});
