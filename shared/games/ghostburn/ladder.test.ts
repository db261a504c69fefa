import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makePlan } from '../../features/checks/plan.ts';
import { calculateCheck, judgeFaces } from './calculator.ts';
import { odds } from './check/outcomes.ts';
import { DEFAULT_RULES, newCheck } from './defaults.ts';
import { levelNearest, LEVELS, OUTCOMES } from './ladder.ts';
import { ghostburnRules } from './rules.ts';
import { check, houseRules } from './schema.ts';

const outcomeOf = (question, faces) => judgeFaces(calculateCheck(question), faces).outcome.code;
const atTotal = (level, total, more = {}) => outcomeOf({ level, bonus: total - 2, ...more }, [1, 1]);

describe('the ladder', () => {
  test.each([
    ['EASY', 1, [2, 7], [8, 13], 14],
    ['MODERATE', 7, [8, 13], [14, 19], 20],
    ['HARD', 13, [14, 19], [20, 25], 26],
    ['SEVERE', 19, [20, 25], [26, 31], 32],
    ['EXTREME', 25, [26, 31], [32, 37], 38],
  ])('%s has its four bands', (level, glitch, fade, success, cool) => {
    const totals = [glitch - 9, glitch, ...fade, ...success, cool, cool + 9];
    expect(totals.map((total) => atTotal(level, total))).toEqual(OUTCOMES.flatMap((code) => [code, code]));
  });

  test.each([
    [{ level: 'MODERATE', shift: 1 }, 'HARD', null],
    [{ level: 'MODERATE', shift: -1 }, 'EASY', null],
    [{ level: 'EASY', conditions: ['Inspired', 'Wounded'] }, 'EASY', null],
    [{ level: 'EXTREME', conditions: ['Wounded', 'Agony'], shift: -2 }, 'EXTREME', null],
    [{ level: 'EASY', shift: -1 }, 'EASY', 'TRIVIAL'],
    [{ level: 'SEVERE', shift: 2 }, 'EXTREME', 'IMPOSSIBLE'],
  ])('steps are summed and then clamped once: %j', (question, level, offLadder) => {
    expect(calculateCheck(question).terms).toMatchObject({ level, offLadder });
  });

  test('double 10s are a Cool Success at any level, before a Downgrade; double 1s are nothing special', () => {
    expect(outcomeOf({ level: 'EXTREME' }, [10, 10])).toBe('COOL_SUCCESS');
    expect(outcomeOf({ trick: 'Search', targetConditions: ['Total Concealment'] }, [10, 10])).toBe('SUCCESS');
    expect(outcomeOf({ level: 'EASY', bonus: 12 }, [1, 1])).toBe('COOL_SUCCESS');
  });

  test('an Upgrade and a Downgrade cancel before either meets an end', () => {
    const both = { tags: ['Visual'], targetConditions: ['Bewildered', 'Total Concealment'] };
    expect([2, 40].map((total) => atTotal('MODERATE', total, both))).toEqual(['GLITCH', 'COOL_SUCCESS']);
    expect(atTotal('HARD', 2, { targetConditions: ['Bewildered'] })).toBe('FADE');
  });

  test('a Basic check needs the full number or double 10s', () => {
    expect([13, 14, 30].map((total) => atTotal('MODERATE', total, { basic: true }))).toEqual([
      'GLITCH',
      'SUCCESS',
      'SUCCESS',
    ]);
    expect(outcomeOf({ level: 'EXTREME', basic: true }, [10, 10])).toBe('SUCCESS');
  });

  test('a save with any number takes the nearest level', () => {
    expect([0, 11, 12, 18, 99].map(levelNearest)).toEqual(['EASY', 'EASY', 'MODERATE', 'HARD', 'EXTREME']);
  });
});

test('the odds match a count of all 100 rolls', () => {
  const DOWNGRADED = { tags: ['Persuade'], conditions: ['Major Disfigured'], shift: -1 };
  const UPGRADED = { targetConditions: ['Bewildered'], shift: 1 };
  for (const [place, level] of LEVELS.entries())
    for (let bonus = 0; bonus <= 20; bonus++)
      for (const [move, more] of [
        [-1, DOWNGRADED],
        [0, {}],
        [1, UPGRADED],
      ]) {
        const ways = [0, 0, 0, 0];
        for (let a = 1; a <= 10; a++)
          for (let b = 1; b <= 10; b++) {
            const margin = a + b + bonus - (8 + 6 * place);
            const band = a + b === 20 || margin >= 6 ? 3 : margin >= 0 ? 2 : margin >= -6 ? 1 : 0;
            ways[Math.min(Math.max(band + move, 0), 3)]++;
          }
        const fractions = odds(calculateCheck({ level, bonus, ...more }).terms).map(({ chance }) =>
          chance.fraction.split('/'),
        );
        expect(fractions.map(([top, bottom]) => (100 * top) / bottom)).toEqual(ways);
      }
});

test('the order of conditions and adjustments never changes a result', () => {
  const names = ghostburnRules.conditions.map(({ name }) => name);
  const some = fc.shuffledSubarray(names, { maxLength: 8 });
  const trick = fc.constantFrom('Single Shot', 'Convince', 'Sense Lies', 'Sprint', 'Melee Strike');
  fc.assert(
    fc.property(trick, some, some, (trick, conditions, targetConditions) => {
      const plan = calculateCheck({ trick, level: 'HARD', conditions, targetConditions });
      const turned = { conditions: conditions.toReversed(), targetConditions: targetConditions.toReversed() };
      expect(calculateCheck({ trick, level: 'HARD', ...turned }).terms).toEqual(plan.terms);
      expect(makePlan(ghostburnRules, { ...plan, influences: plan.adjustments.toReversed() }).terms).toEqual(
        plan.terms,
      );
    }),
  );
});

test("the browser's defaults are the schema's", () => {
  expect(newCheck()).toEqual(check.parse({}));
  expect(DEFAULT_RULES).toEqual(houseRules.parse({}));
});
