import { expect, test } from 'vitest';
import { readGroup } from '../../client/features/characters/group.ts';
import { stakesOf, successChance } from '../../client/features/checks/stakes.ts';
import { describeCondition } from '../../client/features/conditions/describe.ts';
import { conditionFrom } from '../../shared/features/conditions/catalogue.ts';

const OUTCOMES = [
  { name: 'Miss', tone: 'FAILURE', degrees: 0 },
  { name: 'Graze', tone: 'MIXED', degrees: 1 },
  { name: 'Hit', tone: 'SUCCESS', degrees: 2 },
  { name: 'Bullseye', tone: 'TRIUMPH', degrees: 3 },
];

const previewOf = (values, difficulty = 'Hard') => ({
  check: { pool: '2d10', difficulty },
  odds: values && values.map((value, index) => ({ outcome: OUTCOMES[index], chance: { value } })),
});

test.each([
  [[0.5, 0.25, 0.25, 0], '50%'],
  [[0, 0.7, 0.2, 0.1], '100%'],
  [[1e-30, 0.5, 0.25, 0.25], '>99.9%'],
  [[1, 1e-30, 0, 0], '<0.1%'],
  [[1, 0, 0, 0], '0%'],
])('the chance of success from %j reads %s', (values, text) => {
  expect(successChance(previewOf(values))).toBe(text);
});

test('the stakes say what the chance is of, and give none for a hidden difficulty', () => {
  expect(stakesOf(previewOf([0.5, 0.5]))).toBe('2d10 against Hard · 50% Graze or better');
  expect(stakesOf(previewOf(null, null))).toBe('2d10 against a hidden difficulty');
  expect(stakesOf(previewOf([1], ''))).toBe('2d10');
});

test('a condition is described a part at a time', () => {
  const effects = { STEP: { describe: (amount) => `${amount} harder` } };
  const condition = conditionFrom({
    name: 'Dazzled',
    rules: [
      { kind: 'STEP', amount: 2, all: ['Attack'], any: ['Gun', 'Bow'], none: ['Close'] },
      { kind: 'FORBID', on: 'AGAINST' },
    ],
    implies: ['Slow'],
    save: 14,
  });
  expect(describeCondition({ effects }, condition)).toEqual([
    'Attack + Gun / Bow rolls except Close: 2 harder',
    'All rolls against them: forbidden',
    'Also Slow',
    'A save against 14 ends it',
  ]);
});

test.each([
  ['Three guards', 3, 'Guard'],
  [' 3  Guards ', 3, 'Guard'],
  ['4 x guard', 4, 'Guard'],
  ['two dire wolves', 2, 'Dire wolf'],
  ['Six men-at-arms', 6, 'Man-at-arms'],
  ['2 knights of the marches', 2, 'Knight of the marches'],
  ['5 mercenaries', 5, 'Mercenary'],
  ['3 witches', 3, 'Witch'],
  ['3 slaves', 3, 'Slave'],
  ['3 衛兵', 3, '衛兵'],
])('"%s" is %i named %s', (typed, count, name) => {
  expect(readGroup(typed)).toEqual({ count, name });
});

test.each(['Guard', 'Guard 3', 'One Eye', 'Three', '3', 'Old Tom'])('"%s" is one name', (typed) => {
  expect(readGroup(typed)).toBeNull();
});
