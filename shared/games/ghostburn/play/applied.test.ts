import { expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../../../test/support/ghostburn.ts';
import { refusalFrom } from '../../../../test/support/refusal-from.ts';
import { CONDITIONS } from '../conditions.ts';
import { worstHealth } from '../sheet.ts';

const namesBy = (key) =>
  CONDITIONS.reduce(
    (groups, each) => ({ ...groups, [each[key]]: [...(groups[each[key]] ?? []), each.name].sort() }),
    {},
  );

test('each condition ends when the book says, and the rest when they are removed', () => {
  const { REMOVED, ...timed } = namesBy('ending');
  expect(timed).toEqual({
    TURN_START: ['Bewildered', 'Confused', 'Distracted', 'Stunned', 'Vision Impairment'],
    TURN_END: ['Inspired', 'Off Balance', 'Suppressed'],
    SCENE: [
      'Ally',
      'Confident',
      'Drugged',
      'Emotional',
      'Entertained',
      'Jammed',
      'Shaken',
      'Stress',
      'Traumatized',
    ],
    EVENING: ['Preoccupied', 'Recovering'],
  });
  expect(REMOVED).toHaveLength(47);
});

test("saves, damage over time and who can have a condition are the book's", () => {
  expect(namesBy('save')).toMatchObject({
    8: ['Break', 'Shaken', 'Unconscious'],
    14: ['Drugged'],
    20: ['Drowning'],
  });
  expect(namesBy('damageAtTurnStart')[5]).toEqual(['Drowning', 'Suffocating']);
  expect(namesBy('damageAtTurnEnd')).toMatchObject({ 1: ['Bleeding'], 3: ['Burning'] });
  expect(namesBy('npcOnly').true).toEqual(['Compliant', 'Confident', 'Entertained', 'Suspicious']);
});

test('Off Balance lasts to the end of their next turn, but for as long as Drugged causes it', () => {
  const { afflict, gm, vex, guard, conditionsOf } = ghostburnTable();
  afflict(vex, 'Off Balance');
  afflict(guard, 'Drugged');
  gm('startTurns');
  expect(conditionsOf(vex)).toEqual(['Off Balance']);
  gm('nextTurn');
  gm('nextTurn');
  expect([conditionsOf(vex), conditionsOf(guard).includes('Off Balance')]).toEqual([[], true]);
});

test('a Move trick while Off Balance calls for the check too', () => {
  const { afflict, roll, vex, prompts } = ghostburnTable();
  afflict(vex, 'Off Balance');
  roll({ trick: 'Search' });
  expect(prompts()).toEqual([]);
  roll({ trick: 'Sprint' });
  expect(prompts()).toEqual(['BALANCE']);
});

test('Servile replaces Compliant', () => {
  const { afflict, guard, table } = ghostburnTable();
  for (const name of ['Compliant', 'Servile']) afflict(guard, name);
  expect(table.character(guard).conditions).toMatchObject([{ name: 'Servile' }]);
});

test('an attack ends Hidden, after counting it', () => {
  const { afflict, roll, vex, guard, conditionsOf } = ghostburnTable({ weapons: [PISTOL] });
  afflict(vex, 'Hidden');
  expect(roll({ trick: 'Single Shot' }, [5, 5], { targetId: guard }).check.terms.steps).toBe(-1);
  expect(conditionsOf(vex)).toEqual([]);
});

test('putting out Burning costs 1 AP and leaves them Prone', () => {
  const { afflict, gm, player, vex, conditionsOf, sheetOf } = ghostburnTable();
  afflict(vex, 'Burning');
  gm('startTurns');
  player('takeGhostburnAction', { characterId: vex, action: 'PUT_OUT_FIRE' });
  expect([conditionsOf(vex), sheetOf(vex).actionPoints]).toEqual([['Prone'], 2]);
});

test('another save against Break costs 1 AP, once the free one is rolled', () => {
  const { afflict, gm, player, answer, vex, conditionsOf, sheetOf } = ghostburnTable();
  afflict(vex, 'Break');
  gm('startTurns');
  const retry = () => player('takeGhostburnAction', { characterId: vex, action: 'REGAIN_CONTROL' });
  expect(refusalFrom(retry).reason).toBe('ROLL_OWED');
  answer('SAVE', [1, 1]);
  retry();
  answer('SAVE', [3, 3]);
  expect([conditionsOf(vex), sheetOf(vex).actionPoints]).toEqual([[], 2]);
});

test('nobody comes round by a save while still Suffocating', () => {
  const { afflict, gm, vex, prompts } = ghostburnTable();
  for (const name of ['Suffocating', 'Unconscious']) afflict(vex, name);
  gm('startTurns');
  expect(prompts()).toEqual([]);
});

test('bonds can be given a level of their own', () => {
  const { afflict, gm, player, answer, vex } = ghostburnTable();
  afflict(vex, 'Restrained', { source: 'Guard', difficulty: 32 });
  gm('startTurns');
  player('takeGhostburnAction', { characterId: vex, action: 'BREAK_FREE' });
  expect(answer('ESCAPE', [1, 1]).check.terms.target).toBe(32);
});

test('a state of health put on by hand is the one that shows, and none can contradict the hit points', () => {
  const { afflict, hurt, vex, sheetOf, conditionsOf } = ghostburnTable();
  const shown = () =>
    worstHealth(
      sheetOf(vex),
      conditionsOf(vex).map((name) => ({ name })),
    );
  afflict(vex, 'Wounded');
  expect(shown()).toBe('Wounded');
  hurt(vex, 15);
  expect(shown()).toBe('Severely Wounded');
  expect(refusalFrom(() => afflict(vex, 'Healthy')).reason).toBe('NO_EFFECT');
  afflict(vex, 'Dead');
  expect([shown(), sheetOf(vex).damage]).toEqual(['Dead', 20]);
  expect(() => afflict(vex, 'Stabilized')).toThrow('Vex is dead');
});

test("the scene's Shaken counts as the target's only when there is one, but its concealment always does", () => {
  const { gm, preview, guard } = ghostburnTable();
  gm('applyCondition', { name: 'Shaken', scene: true });
  expect(preview({ trick: 'Search' }).check.difficulty).toBe('Severe (26)');
  expect(preview({ trick: 'Search' }, { targetId: guard }).check.difficulty).toBe('Hard (20)');
  gm('applyCondition', { name: 'Partial Concealment', scene: true });
  expect(preview({ trick: 'Search', tags: ['Locating'] }).check.difficulty).toBe('Extreme (32)');
});

test('Catch is a Reaction', () => {
  const { gm, roll, vex, sheetOf } = ghostburnTable();
  gm('startTurns');
  roll({ trick: 'Catch' });
  expect(sheetOf(vex)).toMatchObject({ actionPoints: 3, reactionsUsed: 1 });
});
