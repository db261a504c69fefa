import { expect, test } from 'vitest';
import { ghostburnTable } from '../../../../test/support/ghostburn.ts';
import { refusalFrom } from '../../../../test/support/refusal-from.ts';

function inTurnWith(name, sheet = {}) {
  const scene = ghostburnTable(sheet);
  scene.afflict(scene.vex, name);
  scene.gm('startTurns');
  return { ...scene, nextRound: () => [scene.gm('nextTurn'), scene.gm('nextTurn')] };
}

test.each([
  ['Dying', 'DYING'],
  ['Life Threatening', 'LIFE_THREATENING'],
  ['Suffocating', 'SUFFOCATING'],
  ['Stress', 'STRESS'],
])('with %s, a player ends their turn only after its check', (name, purpose) => {
  const { player, answer } = inTurnWith(name);
  expect(refusalFrom(() => player('nextTurn')).reason).toBe('ROLL_OWED');
  answer(purpose, [10, 10]);
  expect(player('nextTurn').summary).toContain("the GM's turn");
});

test('a save that could only help does not hold a turn up', () => {
  expect(inTurnWith('Shaken').player('nextTurn').summary).toContain("the GM's turn");
});

test('death checks that a GM passes over add up, and say when a failure is death', () => {
  const { nextRound, answer, prompts, table, vex, conditionsOf } = inTurnWith('Dying');
  nextRound();
  nextRound();
  expect(prompts()).toEqual(['DYING', 'DYING', 'DYING']);
  answer('DYING', [1, 1]);
  expect(table.state.requests[0].label).toBe('Dying: a failure is death');
  answer('DYING', [1, 1]);
  expect([conditionsOf(vex), prompts()]).toEqual([['Dead'], []]);
});

test('one pass settles every death check that is owed', () => {
  const { nextRound, answer, prompts } = inTurnWith('Dying');
  nextRound();
  answer('DYING', [10, 10]);
  expect(prompts()).toEqual([]);
});

test("an NPC's checks do not pile up", () => {
  const { afflict, guard, gm, prompts } = ghostburnTable();
  afflict(guard, 'Life Threatening');
  gm('startTurns');
  for (let turn = 0; turn < 4; turn++) gm('nextTurn');
  expect(prompts()).toEqual(['LIFE_THREATENING']);
});

test('someone Off Balance cannot move again before checking', () => {
  const { player, vex } = inTurnWith('Off Balance');
  const move = () => player('takeGhostburnAction', { characterId: vex, action: 'MOVE' });
  move();
  expect(refusalFrom(move).reason).toBe('ROLL_OWED');
});

test('an action that names an earlier turn is refused', () => {
  const { player, vex, nextRound, sheetOf } = inTurnWith('Agony');
  nextRound();
  const move = (round) =>
    player('takeGhostburnAction', { characterId: vex, action: 'MOVE', atTurn: { round, characterId: vex } });
  expect(refusalFrom(() => move(1)).reason).toBe('STALE');
  move(2);
  expect(sheetOf(vex).actionPoints).toBe(2);
});
