import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../basics/refusal.ts';
import { DICE_LIMITS } from './limits.ts';
import { makeDice, parseDice, readDice, readRoll } from './notation.ts';
import { diceOdds } from './odds.ts';
import { rollExpression } from './roll.ts';

const POOLS = { poolNotation: true };

describe('spelling', () => {
  test.each([
    ['d20', '1d20'],
    ['\ufeff 2D6 \u2212 3\n', '2d6-3'],
    ['2 d 6 – 1\u00a0× 2', '2d6-1*2'],
    ['２ｄ６＋１', '2d6+1'],
    ['2d6X10', '2d6*10'],
    ['d%', '1d100'],
    ['4df', '4dF'],
    ['4d6k3', '4d6kh3'],
    ['4d6 d1', '4d6dl1'],
    ['2d20KL', '2d20kl1'],
    ['4d6dh1', '4d6dh1'],
    ['4d6k3r', '4d6r1kh3'],
    ['8d6r2r4', '8d6r2r4'],
    ['2d6ro<=2', '2d6ro<2'],
    ['1d6rr6', '1d6r6'],
    ['1d6rr', '1d6r1'],
    ['1d20rr<3', '1d20r<2'],
    ['1d20rr<=3', '1d20r<3'],
    ['1d20rr≥18', '1d20r>18'],
    ['5d10×10', '5d10*10'],
    ['(5d10)x10', '5d10*10'],
    ['1d10x100', '1d10*100'],
    ['4dFr', '4dFr=-1'],
    ['3d6!6', '3d6!'],
    ['3d6!-1', '3d6!-1'],
    ['3d6!!>5', '3d6!!>5'],
    ['3d6!P', '3d6!p'],
    ['5d10≥8f1', '5d10>8f1'],
    ['5d6>8!!', '{5d6!!}>8'],
    ['5d6=6', '5d6=6'],
    ['((1d4+1))*(2)', '(1d4+1)*2'],
    ['1-(2-d4)', '1-(2-1d4)'],
    ['+d4+-1', '1d4+-1'],
    ['1000d1000', '1000d1000'],
  ])('%j is %s', (typed, canonical) => {
    expect(makeDice(readDice(typed))).toBe(canonical);
    expect(readDice(canonical)).toEqual(readDice(typed));
  });

  test.each([
    ['4D+2B-1D+3', '4D+2B-1D+3'],
    ['4d + 3 − 1d + 2b + 1D', '5D+2B-1D+3'],
    ['2D+5B', '2D+2B'],
    ['3D-1', '3D-1'],
    ['3D-1d6', '3D-1d6'],
    ['1+(3D+1B)*2', '1+(3D+1B)*2'],
    ['(3D)+(2D)', '3D+(2D)'],
  ])('the pool %j is %s', (typed, canonical) => {
    expect(makeDice(readDice(typed, POOLS))).toBe(canonical);
    expect(readDice(canonical, POOLS)).toEqual(readDice(typed, POOLS));
  });
});

describe('labels', () => {
  test.each([
    ['1d20+5 for initiative', '1d20+5', 'for initiative'],
    ['1d20+5 Roll for Initiative', '1d20+5', 'Roll for Initiative'],
    ['1d20+5[STR]', '1d20+5', 'STR'],
    ['2d10+2d6[crit #2] + 5[Ice] Critical Hit!', '2d10+2d6+5', 'crit #2, Ice, Critical Hit!'],
    ['1d20+5 \\ +5 for initiative', '1d20+5', '+5 for initiative'],
    ['1d20 # 2d6 [later]', '1d20', '2d6 [later]'],
    ['4d6 kh3 r drop it', '4d6r1kh3', 'drop it'],
    ['1d20 (stealth) vs guard 2', '1d20', '(stealth) vs guard 2'],
    ['1d20 xp', '1d20', 'xp'],
    ['d6 先制', '1d6', '先制'],
    ['4D+2B fencing', '4D+2B', 'fencing'],
    ['4D fencing', '4D', 'fencing'],
    ['2d6 + d8', '2d6+1d8', null],
  ])('%j is %s', (typed, dice, words) => {
    const { expression, label } = readRoll({ expression: typed, label: null }, POOLS);
    expect([makeDice(expression), label]).toEqual([dice, words]);
  });

  test('join the label that was given, within its limit', () => {
    expect(readRoll({ expression: 'd20[STR]', label: 'Door' }).label).toBe('STR, Door');
    expect(() => readRoll({ expression: `d20 ${'word '.repeat(90)}`, label: null })).toThrow('at most');
  });
});

describe('errors point at the place', () => {
  test.each([
    [' ', 'EMPTY', 0],
    ['2d6+', 'SYNTAX', 4],
    ['\ufeff2d6 + cat', 'SYNTAX', 7],
    ['2d', 'SYNTAX', 2],
    ['4D+2B', 'SYNTAX', 2],
    ['2d6 3', 'SYNTAX', 4],
    ['1 0d6', 'SYNTAX', 2],
    ['2d6 d8', 'SYNTAX', 4],
    ['(2d6', 'SYNTAX', 4],
    ['2d6/2', 'SYNTAX', 3],
    ['1.5d6', 'SYNTAX', 1],
    ['2d6 fire + 1d4', 'SYNTAX', 4],
    ['1d20 STR +5', 'SYNTAX', 5],
    ['2d6 plus 3', 'SYNTAX', 4],
    ['1d20 cs>19', 'SYNTAX', 5],
    ['1d20+5foo', 'SYNTAX', 6],
    ['1d6[fire]2', 'SYNTAX', 9],
    ['5d10x10', 'AMBIGUOUS', 4],
    ['2+3D6 X 6kh2', 'AMBIGUOUS', 6],
    ['5d10x>8', 'BAD_MODIFIER', 4],
    ['0d6', 'NO_DICE', 0],
    ['1d0', 'NO_DICE', 2],
    ['4d6k3d1', 'BAD_MODIFIER', 5],
    ['5d6!!>8', 'BAD_MODIFIER', 3],
    ['5d6f1', 'BAD_MODIFIER', 3],
    ['1+d1!', 'ENDLESS', 2],
    ['d6r<6', 'ENDLESS', 0],
    ['d2r1!', 'ENDLESS', 0],
    ['600d6+401d6', 'TOO_MANY_DICE', 6],
    ['d1001', 'TOO_MANY_SIDES', 1],
    ['d1000!>2', 'TOO_MANY_THROWS', 0],
    ['1000d6r<5', 'TOO_MANY_THROWS', 0],
    ['1+99999999999999999999', 'TOO_LARGE', 2],
    ['d1000*d1000*d1000*3', 'TOO_LARGE', 0],
    ['('.repeat(100_000), 'TOO_LONG', 500],
  ])('case %#', (text, code, position) => {
    expect(parseDice(text)).toMatchObject({ ok: false, error: { code, position } });
  });

  test.each([
    ['2D-2D', 'NO_DICE', 0],
    ['2B', 'NO_DICE', 0],
    ['3D-1B', 'SYNTAX', 3],
    ['3+2D', 'SYNTAX', 2],
    ['900D+900B', 'TOO_MANY_DICE', 0],
  ])('the pool %s', (text, code, position) => {
    expect(parseDice(text, POOLS)).toMatchObject({ ok: false, error: { code, position } });
  });

  test('a refusal names the place, and a limit', () => {
    expect(() => readDice('2d6+?')).toThrow(
      expect.objectContaining({ code: 'BAD_USER_INPUT', message: expect.stringContaining('character 5') }),
    );
    expect(() => readDice('1001d6')).toThrow(
      expect.objectContaining({ code: 'LIMIT_EXCEEDED', message: expect.stringContaining('1000 dice') }),
    );
  });
});

describe('fuzzing', () => {
  const piece = fc.constantFrom(
    ...'d d d6 2d4 3D 1B 0 1 2 6 1000 % F f ! !! !p r ro k kl dh > < = + - * ( ) { } −'.split(' '),
    ' ',
  );
  const soup = fc.array(piece, { maxLength: 9 }).map((pieces) => pieces.join(''));
  const term = fc
    .tuple(
      fc.constantFrom('d2', '3d4', '2d6', '4dF'),
      fc.constantFrom('', '', 'r', 'ro<2'),
      fc.constantFrom('', '', '!', '!!', '!p', '!1'),
      fc.constantFrom('', '', 'k2', 'kl1', 'd1', 'dh1'),
      fc.constantFrom('', '', '>3', '<2f4'),
    )
    .map((parts) => parts.join(''));
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 2 },
      term,
      fc.nat(9).map(String),
      tie('formula').map((inner) => `-(${inner})`),
      fc
        .tuple(tie('formula'), fc.constantFrom('+', '-', '*'), tie('formula'))
        .map((parts) => `(${parts.join('')})`),
    ),
  }));
  const faces = fc.infiniteStream(fc.noBias(fc.nat(5999)));
  const roll = (expression, stream) =>
    rollExpression(expression, (sides) => 1 + (stream.next().value % sides));

  test('any text gives an error within it, or dice that spell back to the same tree and can be rolled', () => {
    fc.assert(
      fc.property(
        fc.oneof(soup, formula, fc.string({ unit: 'binary' })),
        fc.boolean(),
        faces,
        (text, poolNotation, stream) => {
          const parsed = parseDice(text, { poolNotation });
          if (!parsed.ok) return parsed.error.position >= 0 && parsed.error.position <= text.length;
          expect(parseDice(makeDice(parsed.value), { poolNotation })).toEqual({
            ok: true,
            value: parsed.value,
          });
          return Math.abs(roll(parsed.value, stream).total) <= DICE_LIMITS.total;
        },
      ),
      { numRuns: 5000 },
    );
  });

  test('whatever is rolled, the odds called it possible', () => {
    fc.assert(
      fc.property(formula, faces, (text, stream) => {
        const parsed = parseDice(text);
        fc.pre(parsed.ok);
        const { total } = roll(parsed.value, stream);
        try {
          const odds = diceOdds(parsed.value);
          expect(total).toBeGreaterThanOrEqual(odds.min ?? -Infinity);
          expect(total).toBeLessThanOrEqual(odds.max ?? Infinity);
          expect(odds.histogram().find((bar) => bar.min <= total && total <= bar.max).value).toBeGreaterThan(
            0,
          );
        } catch (error) {
          fc.pre(!(error instanceof Refusal));
          throw error;
        }
      }),
      { numRuns: 150 },
    );
  });
});
