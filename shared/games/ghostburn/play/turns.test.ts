import { expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../../../test/support/ghostburn.ts';
import { refusalOf } from '../../../../test/support/table.ts';
import { GM_VIEWER } from '../../../engine/viewer.ts';
import { previewAt } from '../../../features/checks/preview.ts';
import { viewpointOf } from '../../../session.ts';
import { ghostburn } from '../game.ts';

const SHOT = { trick: 'Single Shot' };
const SECRET = { visibility: 'SECRET' };

function inCombat(sheet = {}, conditions = []) {
  const scene = ghostburnTable({ weapons: [PISTOL, { ...PISTOL, name: 'Light', light: true }], ...sheet });
  for (const name of conditions) scene.afflict(scene.vex, name);
  scene.gm('startTurns');
  return {
    ...scene,
    nextRound: () => [1, 2].forEach(() => scene.gm('nextTurn')),
    act: (action) => scene.player('takeGhostburnAction', { characterId: scene.vex, action }),
    pointsLeft: () => scene.sheetOf(scene.vex).actionPoints,
  };
}

test('three shots with Recoil are 14, 20 and 26, and a fourth waits for the next turn', () => {
  const { roll, nextRound } = inCombat();
  const targets = (check) => [1, 2, 3].map(() => roll(check).check.terms.target);
  expect(targets(SHOT)).toEqual([14, 20, 26]);
  expect(() => roll(SHOT)).toThrow('Too few action points');
  nextRound();
  expect(targets({ ...SHOT, weapon: 'Light' })).toEqual([14, 14, 14]);
});

test('nothing is counted outside turns, or with the house rule off', () => {
  const { roll, gm, pointsLeft } = inCombat();
  gm('setGhostburnHouseRules', { countActions: false });
  for (let count = 0; count < 4; count++) roll({ trick: 'Search' });
  expect(pointsLeft()).toBe(3);
  gm('endTurns');
  expect([1, 2].map(() => roll(SHOT).check.terms.target)).toEqual([14, 14]);
});

test('a secret roll leaves no trace on the sheet', () => {
  const { roll, table } = inCombat();
  roll(SHOT, [5, 5], { visibility: 'SECRET' });
  expect(table.events.at(-1).changes).toEqual([]);
});

test('a secret trick is free in its preview and its roll, even with no action points left', () => {
  const { roll, preview, gm, act, pointsLeft } = inCombat();
  for (let count = 0; count < 3; count++) act('OTHER');
  gm('setEnvironment', { conditions: ['DARK'] });
  const sprint = { trick: 'Sprint' };
  expect(preview(sprint).forbiddenBy).toEqual(['Too few action points (0 of 2)']);
  const { forbiddenBy, check, lines } = preview(sprint, SECRET);
  expect([forbiddenBy, check.terms.actionCost]).toEqual([[], 0]);
  expect(lines.join()).not.toContain('AP');
  expect(roll(sprint, [5, 5], { ...SECRET, previewed: lines }).check.terms.actionCost).toBe(0);
  expect(pointsLeft()).toBe(0);
});

test('a secret roll can be held to a preview that was not told of the secrecy', () => {
  const { roll, preview, gm, afflict, vex } = inCombat();
  gm('setEnvironment', { conditions: ['DARK'] });
  const previewed = preview({ trick: 'Sprint' }).lines;
  const sprint = () => roll({ trick: 'Sprint' }, [5, 5], { ...SECRET, previewed });
  expect(refusalOf(sprint)).toBeUndefined();
  afflict(vex, 'Preoccupied');
  expect(refusalOf(sprint)).toBe('CONFLICT');
});

test('a secret reaction needs none left, and a secret attack still waits for their turn', () => {
  const { roll, gm } = inCombat({ agility: 1 });
  gm('nextTurn');
  const riposte = { skill: 'BRAWL', tags: ['Attack', 'Reaction'], level: 'EASY' };
  roll(riposte);
  expect(() => roll(riposte)).toThrow('No reactions left');
  expect(refusalOf(() => roll(riposte, [5, 5], SECRET))).toBeUndefined();
  expect(() => roll(SHOT, [5, 5], SECRET)).toThrow('Not their turn');
});

test("an allowed roll is paid for, since it takes the request's visibility", () => {
  const { table, gm, player, vex, pointsLeft } = inCombat();
  player('askToRollGhostburnCheck', { characterId: vex, check: { ...SHOT, range: 'BEYOND_FAR' } });
  const [{ id }] = table.state.requests;
  gm('allowRoll', { id, characterId: vex });
  player('rollGhostburnCheck', { characterId: vex, answering: id, ...SECRET });
  expect(pointsLeft()).toBe(2);
});

test.each([
  [3, 3, ['Too few action points (3 of 4)']],
  [3, 2, []],
  [0, -1, []],
])('with %i AP, a typed cost of %i more counts as it is charged', (left, amount, forbiddenBy) => {
  const { preview, act, pointsLeft } = inCombat();
  while (pointsLeft() > left) act('OTHER');
  const shown = preview(SHOT, { extras: [{ source: null, kind: 'ACTION_COST', amount }] });
  expect([shown.forbiddenBy, shown.check.terms.actionCost]).toEqual([forbiddenBy, 1 + amount]);
});

test('with the house rule off, a move is free too', () => {
  const { gm, act, pointsLeft } = inCombat();
  gm('setGhostburnHouseRules', { countActions: false });
  expect([act('MOVE').summary, pointsLeft()]).toEqual(['Vex moves', 3]);
});

test('reactions are free, and number Agility a scene', () => {
  const { roll, gm, pointsLeft } = inCombat({ agility: 1 });
  const react = () => roll({ trick: 'Avoid Crash' });
  react();
  expect(pointsLeft()).toBe(3);
  expect(react).toThrow('No reactions left');
  gm('endScene');
  gm('startTurns');
  expect(refusalOf(react)).toBeUndefined();
});

test.each([
  [[], 2],
  [['Prone'], 1],
  [['Suppressed'], 1],
  [['Suppressed', 'Prone'], 1],
  [['Blinded'], 0],
])('a move with %j leaves %i AP', (conditions, left) => {
  const { act, pointsLeft } = inCombat({}, conditions);
  act('MOVE');
  expect(pointsLeft()).toBe(left);
});

test('darkness makes a move, and a Move trick, cost 2 AP', () => {
  const { roll, gm, act, pointsLeft } = inCombat();
  gm('setEnvironment', { conditions: ['DARK'] });
  roll({ trick: 'Sprint' });
  expect(pointsLeft()).toBe(1);
  expect(() => act('MOVE')).toThrow('That takes 2 AP');
});

test('moving Off Balance risks Prone, and standing up ends it', () => {
  const { act, answer, conditionsOf, vex } = inCombat({}, ['Off Balance']);
  act('MOVE');
  answer('BALANCE', [1, 1]);
  expect(conditionsOf(vex)).toContain('Prone');
  act('STAND_UP');
  expect(conditionsOf(vex)).toEqual(['Off Balance']);
});

test('damage over time comes at its end of the turn', () => {
  const { gm, vex, hitPointsOf, prompts } = inCombat({}, ['Bleeding', 'Burning', 'Suffocating']);
  expect([hitPointsOf(vex), prompts()]).toEqual([15, ['SUFFOCATING']]);
  gm('nextTurn');
  expect(hitPointsOf(vex)).toBe(11);
});

test('failing Life Threatening deals 3, which Luck can take back', () => {
  const { answer, player, vex, hitPointsOf } = inCombat({}, ['Life Threatening']);
  const { seq } = answer('LIFE_THREATENING', [5, 5]);
  expect(hitPointsOf(vex)).toBe(17);
  player('spendGhostburnLuck', { seq });
  expect(hitPointsOf(vex)).toBe(20);
});

test.each([
  ['Break', 4, ['Break']],
  ['Shaken', 10, []],
])('an NPC saves against %s with a total of %i', (name, total, left) => {
  const { gm, guard, afflict, answer, conditionsOf } = inCombat();
  afflict(guard, name);
  gm('nextTurn');
  expect(answer('SAVE', [2, 2]).total).toBe(total);
  expect(conditionsOf(guard)).toEqual(left);
});

test('Luck gives back only the hit points that the failure took', () => {
  const { answer, player, vex, hurt, hitPointsOf } = inCombat({}, ['Life Threatening']);
  hurt(vex, 19);
  player('spendGhostburnLuck', { seq: answer('LIFE_THREATENING', [5, 5]).seq });
  expect(hitPointsOf(vex)).toBe(1);
});

test('a player attacks only in their own turn', () => {
  const { roll, gm } = inCombat();
  gm('nextTurn');
  expect(() => roll(SHOT)).toThrow('Not their turn');
  expect(roll({ trick: 'Search' }).total).toBe(12);
});

test('moving Off Balance with Athletics ruled out means Prone', () => {
  const { act, conditionsOf, vex, prompts } = inCombat({}, ['Off Balance', 'Blinded']);
  act('MOVE');
  expect([conditionsOf(vex).includes('Prone'), prompts()]).toEqual([true, []]);
});

test('a Defeated NPC is not asked to save', () => {
  const { gm, guard, afflict, hurt, prompts } = inCombat();
  afflict(guard, 'Shaken');
  hurt(guard, 30);
  gm('nextTurn');
  expect(prompts()).toEqual([]);
});

test('an NPC who is Defeated with a save waiting is let off it', () => {
  const { gm, guard, afflict, hurt, prompts } = inCombat();
  afflict(guard, 'Shaken');
  afflict(guard, 'Life Threatening');
  gm('nextTurn');
  expect(prompts()).toHaveLength(2);
  hurt(guard, 30);
  expect(prompts()).toEqual([]);
});

test('a request costs no action, and says so before and after', () => {
  const { table, gm, vex, sheetOf, player } = ghostburnTable();
  gm('startTurns', { characterIds: [vex] });
  const check = ghostburn.schemas.check.parse({ trick: 'Search' });
  const costOf = (asking) =>
    previewAt(viewpointOf(table.state, GM_VIEWER), { characterId: vex, check, asking }).check.terms
      .actionCost;
  expect([costOf(false), costOf(true)]).toEqual([1, 0]);
  const [answering] = gm('requestGhostburnCheck', { check }).addedIds;
  expect(player('rollGhostburnCheck', { characterId: vex, answering }).check.terms.actionCost).toBe(0);
  expect(sheetOf(vex).actionPoints).toBe(3);
});

test('Break free is paid for once for each roll', () => {
  const { gm, vex, sheetOf, player, afflict, answer } = ghostburnTable();
  gm('startTurns', { characterIds: [vex] });
  afflict(vex, 'Restrained');
  const struggle = () => player('takeGhostburnAction', { characterId: vex, action: 'BREAK_FREE' });
  struggle();
  expect(refusalOf(struggle)).toBe('CONFLICT');
  answer('ESCAPE', [1, 2]);
  struggle();
  expect(sheetOf(vex).actionPoints).toBe(1);
});
