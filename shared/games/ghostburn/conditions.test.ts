import { describe, expect, test } from 'vitest';
import { calculateCheck } from './calculator.ts';
import { CONDITIONS } from './conditions.ts';
import { ghostburnRules } from './rules.ts';
import { TAGS } from './tags.ts';
import { TRICKS } from './tricks.ts';

/** The net steps, followed by any other kinds of effect. */
function effectOf(question) {
  const { terms, adjustments } = calculateCheck({ level: 'HARD', ...question });
  const others = new Set(adjustments.map(({ kind }) => kind).filter((kind) => kind !== 'STEP'));
  return [terms.steps, ...[...others].sort()].join(' ');
}

test('the catalogues are whole, and name only what exists', () => {
  const count = (has) => TRICKS.filter(has).length;
  expect([TRICKS.length, count(({ signature }) => signature), count(({ level }) => level)]).toEqual([
    70, 37, 42,
  ]);
  expect(['WITS', 'FORT', 'SECURITY'].map((code) => count(({ lookUp }) => lookUp === code))).toEqual([
    13, 5, 7,
  ]);
  const names = CONDITIONS.map(({ name }) => name);
  expect(new Set(names).size).toBe(66);
  for (const { implies, replaces, grants, rules } of CONDITIONS) {
    expect(names).toEqual(
      expect.arrayContaining([...implies, ...replaces, ...grants.map(({ condition }) => condition)]),
    );
    expect(TAGS).toEqual(
      expect.arrayContaining(
        [...rules, ...grants].flatMap(({ all, any, none }) => [...all, ...any, ...none]),
      ),
    );
    expect([...Object.keys(ghostburnRules.effects), 'FORBID']).toEqual(
      expect.arrayContaining(rules.map(({ kind }) => kind)),
    );
  }
});

test('every trick can be rolled as it comes, with no adjustment', () => {
  for (const { name } of TRICKS)
    expect(calculateCheck({ trick: name, level: 'HARD' }).adjustments, name).toEqual([]);
});

describe("the roller's conditions", () => {
  test.each([
    ...[
      'Agony',
      'Wounded',
      'Severely Wounded',
      "Death's Door",
      'Drowning',
      'Preoccupied',
      'Recovering',
      'Shaken',
      'Traumatized',
      'Hurt',
    ].map((name) => [name, 'Convince', '1']),
    ['Inspired', 'Convince', '-1'],
    ['Distracted', 'Search', '1'],
    ['Distracted', 'Convince', '0'],
    ['Confused', 'Search', '1'],
    ['Bewildered + Distracted', 'Search', '1'],
    ['Wounded + Wounded', 'Search', '1'],
    ['Wounded + Severely Wounded', 'Search', '1'],
    ['Cognitive Impairment', 'Street Hack', '1'],
    ['Cognitive Impairment', 'Search', '0'],
    ['Fine Motor Impairment', 'Pickpocket', '1'],
    ['Hearing Impairment', 'Overwatch', '1'],
    ['Speech Impairment', 'Bluff', '1'],
    ['Vision Impairment', 'Search', '1'],
    ['Drugged', 'Street Hack', '2'],
    ['Blinded + Vision Impairment', 'Single Shot', '2 DOWNGRADE'],
    ['Blinded', 'Sense Lies', '1'],
    ['Deafened', 'Bluff', '1'],
    ['Deafened', 'Sense Lies', '0 FORBID'],
    ['Mute + Speech Impairment', 'Bluff', '0 FORBID'],
    ['Mute', 'Frighten', '1'],
    ['Mouth Breather', 'Sneak', '1'],
    ['Minor Disfigured + Minor Disfigured + Major Disfigured', 'Convince', '3 DOWNGRADE'],
    ['Minor Disfigured + Major Disfigured', 'Coerce', '-2'],
    ['Restrained', 'Sneak', '0 FORBID'],
    ['Restrained', 'Single Shot', '0'],
    ['Movement Restricted', 'Catch', '0 FORBID'],
    ['Stunned', 'City Culture', '0 FORBID'],
    ['Unconscious', 'City Culture', '0 FORBID'],
    ['Defeated', 'City Culture', '0 FORBID'],
    ['Suppressed + Suppressed', 'Single Shot', '1'],
    ['Hidden', 'Single Shot', '-1'],
  ])('%s on %s: %s', (names, trick, effect) => {
    expect(effectOf({ trick, conditions: names.split(' + ') })).toBe(effect);
  });

  test('Undetected and Off Guard count once', () => {
    expect(
      effectOf({ trick: 'Single Shot', conditions: ['Undetected'], targetConditions: ['Off Guard'] }),
    ).toBe('-1');
  });
});

describe("the target's conditions", () => {
  test.each([
    ['Distracted', 'Convince', 'CLOSE', '-1'],
    ['Shaken', 'Single Shot', 'CLOSE', '-1'],
    ['Bewildered + Distracted', 'Single Shot', 'CLOSE', '-1 UPGRADE'],
    ['Partial Concealment', 'Read Person', 'CLOSE', '0'],
    ['Partial Concealment + Partial Cover', 'Single Shot', 'CLOSE', '2 REDUCE'],
    ['Concealment, Partial + Concealment, Total', 'Single Shot', 'CLOSE', '2 DOWNGRADE'],
    ['Full Cover', 'Single Shot', 'CLOSE', '0 FAIL'],
    ['Prone', 'Single Shot', 'CLOSE', '0'],
    ['Prone', 'Single Shot', 'FAR', '1'],
    ['Prone', 'Unarmed Strike', 'CLOSE', '-1'],
    ['Prone', 'Leaping Strike', 'NEARBY', '-1'],
    ['Unconscious', 'Melee Strike', 'CLOSE', '-2'],
    ['Total Concealment', 'Sense Lies', 'CLOSE', '1'],
    ['Emotional', 'Bluff', 'CLOSE', '-1'],
    ['Confident', 'Bluff', 'CLOSE', '1'],
    ['Ally', 'Bluff', 'CLOSE', '-1'],
    ['Entertained', 'Bluff', 'CLOSE', '-1'],
    ['Compliant', 'Bluff', 'CLOSE', '1'],
    ['Break', 'Haggle', 'CLOSE', '1 FAIL'],
    ['Suspicious', 'Bluff', 'CLOSE', '2'],
  ])('%s against %s at %s: %s', (names, trick, range, effect) => {
    expect(effectOf({ trick, range, targetConditions: names.split(' + ') })).toBe(effect);
  });

  test('attitude counts on Social tricks only', () => {
    const by = (trick) => ['FRIENDLY', 'NEUTRAL', 'HOSTILE'].map((attitude) => effectOf({ trick, attitude }));
    expect(by('Coerce')).toEqual(['-1', '0', '1']);
    expect(by('Single Shot')).toEqual(['0', '0', '0']);
  });

  test('locating by sight fails against Total Concealment', () => {
    const search = (name) => effectOf({ trick: 'Search', tags: ['locating'], targetConditions: [name] });
    expect(['Partial Cover', 'Hidden'].map(search)).toEqual(['1', '2 DOWNGRADE FAIL']);
  });
});

describe('the environment', () => {
  const byRange = (question) => ['CLOSE', 'NEARBY', 'FAR'].map((range) => effectOf({ ...question, range }));

  test.each([
    [['RAINING'], ['1', '1', '1']],
    [['FOGGY'], ['0', '1', '2 DOWNGRADE FORBID']],
    [['WINDY'], ['0', '0', '1']],
    [['DARK'], ['1', '2 DOWNGRADE', '2 DOWNGRADE']],
    [
      ['RAINING', 'FOGGY', 'DARK'],
      ['1', '2 DOWNGRADE', '2 DOWNGRADE FORBID'],
    ],
  ])('%j on a shot at each range', (environment, effects) => {
    expect(byRange({ trick: 'Single Shot', environment })).toEqual(effects);
  });

  test('rain hinders speech, and wind a throw', () => {
    expect(effectOf({ trick: 'Bluff', environment: ['RAINING', 'WINDY', 'DARK'] })).toBe('1');
    expect(byRange({ trick: 'Throw', environment: ['WINDY'] })).toEqual(['1', '1', '2']);
  });

  test('the quick rule is one step if anything hinders, and cover still counts', () => {
    const quick = { environment: ['RAINING', 'FOGGY', 'WINDY', 'DARK'], quickEnvironment: true };
    expect(byRange({ trick: 'Single Shot', ...quick })).toEqual(['1', '1', '1']);
    expect(effectOf({ trick: 'City Culture', ...quick })).toBe('0');
    expect(effectOf({ trick: 'Single Shot', ...quick, targetConditions: ['Partial Cover'] })).toBe(
      '2 REDUCE',
    );
  });
});
