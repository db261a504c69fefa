import { describe, expect, test } from 'vitest';
import { chronicleTable, ranks } from '../../../../test/support/chronicle.ts';
import { seededDie } from '../../../../test/support/seeded-die.ts';
import { refusalOf } from '../../../../test/support/table.ts';
import { endEvening } from '../../../features/scenes/commands.ts';
import { endTurns, nextTurn, startTurns } from '../../../features/turns/commands.ts';
import { undo } from '../../../features/undo/commands.ts';
import { prospectOnTest } from '../prospects.ts';

const CLIMB = { ability: 'Athletics', specialty: 'Climb', difficulty: 9 };
const FACES = [5, 4, 3, 2, 1, 6];

/** Climbing is 2D+2B−1D, with the bonus dice at their cap. */
function destined(edits = {}) {
  const table = chronicleTable({
    abilities: ranks({ Athletics: [2, { Climb: 3 }] }),
    wounds: 1,
    destinyMax: 2,
    ...edits,
  });
  return Object.assign(table, {
    points: () => [table.sheet().destiny, table.sheet().destinyMax],
    after: ({ seq }, use, seat = table.ann) => table.send(seat, 'useChronicleDestinyOnRoll', { seq, use }),
    use: (use) => table.send(table.ann, 'useChronicleDestiny', { characterId: table.knight, use }),
  });
}

describe.each([
  ['KEEP_BONUS_DIE', '3D+1B−1D', 9, 1, [1, 2]],
  ['CANCEL_PENALTY_DIE', '2D+2B', 9, 1, [1, 2]],
  ['KEEP_ALL_BONUS_DICE', '4D−1D', 12, 1, [1, 1]],
  ['ADD_FIVE', '2D+2B−1D+5', 10, 1, [1, 1]],
  ['SUCCEED', '2D+2B−1D', 5, 1, [1, 1]],
])('%s', (use, pool, total, degrees, points) => {
  const expected = { check: { pool }, total, faces: [5, 4, 3, 2], verdict: { outcome: { degrees } } };

  test('before the roll', () => {
    const table = destined();
    expect(table.roll({ ...CLIMB, destiny: use }, FACES)).toMatchObject(expected);
    expect(table.points()).toEqual(points);
  });

  test('after the roll, on the same faces', () => {
    const table = destined();
    expect(table.after(table.roll(CLIMB, FACES), use)).toMatchObject({ ...expected, revision: 'AMENDED' });
    expect(table.points()).toEqual(points);
  });
});

test('a bonus die goes beyond the cap, and only before the roll', () => {
  const table = destined();
  expect(table.roll({ ...CLIMB, destiny: 'BONUS_DIE' }).check.pool).toBe('2D+3B−1D');
  expect(refusalOf(() => table.after(table.roll(CLIMB), 'BONUS_DIE'))).toBe('BAD_USER_INPUT');
});

test('a point that would change nothing is kept', () => {
  const table = destined({ wounds: 0 });
  expect(refusalOf(() => table.roll({ ...CLIMB, destiny: 'CANCEL_PENALTY_DIE' }))).toBe('BAD_USER_INPUT');
  expect(refusalOf(() => table.after(table.roll({ ...CLIMB, difficulty: 0 }), 'SUCCEED'))).toBe(
    'BAD_USER_INPUT',
  );
  expect(table.points()).toEqual([2, 2]);
});

const CUNNING = { ability: 'Cunning' };
const HINDERED = { extras: [{ kind: 'PENALTY_DICE', amount: 3 }] };

test.each([
  [
    'a test that is passed without rolling',
    'BONUS_DIE',
    { ability: 'Cunning', difficulty: 0, automatic: true },
  ],
  [
    'a test that is passed without rolling',
    'SUCCEED',
    { ability: 'Cunning', difficulty: 0, automatic: true },
  ],
  ['a test that keeps no dice', 'BONUS_DIE', CUNNING, HINDERED],
  ['a test that keeps no dice', 'ADD_FIVE', CUNNING, HINDERED],
  ['a test that still keeps no dice', 'CANCEL_PENALTY_DIE', CUNNING, HINDERED],
  ['a roll with nothing to beat', 'SUCCEED', { ability: 'Agility', opposing: true }],
])('%s takes no point for %s', (_what, destiny, check, options = {}) => {
  const table = destined({ wounds: 0 });
  expect(() => table.roll({ ...check, destiny }, [], options)).toThrow('the point is kept');
});

test('a burn to succeed works on a test that keeps no dice', () => {
  const roll = destined().roll({ ...CUNNING, destiny: 'SUCCEED' }, [], HINDERED);
  expect(roll.verdict.outcome.degrees).toBe(1);
});

test('a burn to succeed gives one degree, however the dice fall', () => {
  const table = destined({ wounds: 0 });
  const easy = { ...CLIMB, difficulty: 0 };
  expect(refusalOf(() => table.after(table.roll(easy, [6, 6]), 'SUCCEED'))).toBe('BAD_USER_INPUT');
  expect(table.roll({ ...easy, destiny: 'SUCCEED' }, [6, 6]).verdict.outcome.degrees).toBe(1);
});

test('a test takes one point, unless the house rules allow more', () => {
  const table = destined();
  const roll = table.roll({ ...CLIMB, destiny: 'KEEP_BONUS_DIE' }, FACES);
  expect(refusalOf(() => table.after(roll, 'ADD_FIVE'))).toBe('CONFLICT');
  table.houseRules({ oneDestinyPerTest: false });
  expect(table.after(roll, 'ADD_FIVE').total).toBe(14);
});

test("it takes an unspent point of one's own, in the open", () => {
  const table = destined();
  expect(refusalOf(() => table.after(table.roll(CLIMB), 'ADD_FIVE', table.bo))).toBe('FORBIDDEN');
  expect(refusalOf(() => table.roll({ ...CLIMB, destiny: 'BONUS_DIE' }, [], { visibility: 'SECRET' }))).toBe(
    'BAD_USER_INPUT',
  );
  table.edit(table.knight, { destiny: 0 });
  expect(refusalOf(() => table.after(table.roll(CLIMB), 'ADD_FIVE'))).toBe('CONFLICT');
  expect(refusalOf(() => table.roll({ ...CLIMB, destiny: 'BONUS_DIE' }))).toBe('CONFLICT');
});

test("it can answer a request, and a burn to succeed keeps the GM's difficulty hidden", () => {
  const table = destined();
  const [answering] = table.send(table.gm, 'requestChronicleTest', {
    check: CLIMB,
    hideDifficulty: true,
  }).addedIds;
  const { verdict } = table.after(table.roll(null, FACES, { answering }), 'SUCCEED');
  expect(verdict).toMatchObject({ total: 5, margin: null, outcome: { degrees: 1 } });
  expect(table.state.requests[0].answers[0].outcome.degrees).toBe(1);
});

test("another's spent point can be cancelled", () => {
  const table = destined();
  table.edit(table.lady, { destinyMax: 1 });
  const { seq } = table.roll({ ...CLIMB, destiny: 'KEEP_BONUS_DIE' }, FACES);
  expect(table.send(table.bo, 'cancelChronicleDestiny', { seq, characterId: table.lady }).total).toBe(5);
  expect([table.sheet().destiny, table.sheet(table.lady).destiny]).toEqual([1, 0]);
});

test('the armour penalty is ignored until their next turn', () => {
  const table = destined({ wounds: 0, armour: [{ name: 'Plate', penalty: 3 }] });
  const numbers = () => [
    table.preview({ ability: 'Agility' }).pool,
    table.preview(
      { ability: 'Fighting' },
      { seat: table.bo, characterId: table.lady, targetId: table.knight },
    ).terms.difficulty,
  ];
  table.run(table.gm, startTurns, { characterIds: [table.knight] });
  table.run(table.gm, nextTurn);
  table.use('IGNORE_ARMOUR');
  expect(numbers()).toEqual(['2D', 6]);
  table.run(table.gm, nextTurn);
  expect(numbers()).toEqual(['2D−3', 3]);
});

describe('the armour penalty, set aside before a combat,', () => {
  function unburdened() {
    const table = destined({ armour: [{ name: 'Plate', penalty: 3 }] });
    table.use('IGNORE_ARMOUR');
    return Object.assign(table, { lasts: () => table.inForce().includes('Unburdened') });
  }

  test('counts again when the first round ends', () => {
    const table = unburdened();
    table.run(table.gm, startTurns);
    const turns = [1, 2, 3].map(
      () => (table.run(table.gm, nextTurn), [table.state.turns.round, table.lasts()]),
    );
    expect(turns).toEqual([
      [1, true],
      [1, true],
      [2, false],
    ]);
  });

  test('counts again when the combat ends', () => {
    const table = unburdened();
    for (const command of [startTurns, nextTurn, endTurns]) table.run(table.gm, command);
    expect(table.lasts()).toBe(false);
  });

  test('is set aside for one Agility test if no combat comes', () => {
    const table = unburdened();
    table.roll(CUNNING);
    expect([1, 2].map(() => table.roll({ ability: 'Agility' }).check.pool)).toEqual(['2D−1D', '2D−1D−3']);
  });
});

describe('a use that would change nothing', () => {
  const futile = expect.objectContaining({ reason: 'NO_EFFECT' });

  test.each(['RECOVER', 'CHOOSE_DEFEAT', 'IGNORE_ARMOUR'])('%s, by someone unhurt and unarmoured', (use) => {
    expect(() => destined().use(use)).toThrow(futile);
  });

  test.each([
    ['ADD_FIVE', 21, 'a critical failure as before'],
    ['ADD_FIVE', 11, 'a failure still, though no longer a critical one'],
    ['KEEP_ALL_BONUS_DICE', 15, 'a failure still'],
    ['KEEP_BONUS_DIE', 21, 'a critical failure as before'],
    ['CANCEL_PENALTY_DIE', 5, 'a success of the same degree'],
  ])('%s against %i, which is %s', (use, difficulty) => {
    const table = destined();
    const roll = table.roll({ ...CLIMB, difficulty }, FACES);
    expect(() => table.after(roll, use)).toThrow(futile);
  });

  test('is not one that a hidden difficulty leaves open, or the refusal would give that away', () => {
    const afterFive = (difficulty, seat) => {
      const table = destined();
      const check = { ...CLIMB, difficulty };
      const [answering] = table.send(table.gm, 'requestChronicleTest', {
        check,
        hideDifficulty: true,
      }).addedIds;
      return refusalOf(() => table.after(table.roll(null, FACES, { answering }), 'ADD_FIVE', table[seat]));
    };
    expect([afterFive(10, 'ann'), afterFive(30, 'ann')]).toEqual([undefined, undefined]);
    expect(afterFive(30, 'gm')).toBe('BAD_USER_INPUT');
  });

  test('says nothing of a blind result', () => {
    const table = destined();
    const blind = (faces) => table.roll(CLIMB, faces, { visibility: 'BLIND' });
    for (const faces of [FACES, [1, 1, 1, 1]])
      expect(() => table.after(blind(faces), 'ADD_FIVE')).toThrow('cannot see the result');
  });
});

test('what is foretold of a use is what it then does', () => {
  const die = seededDie(7);
  let foretold = 0;
  for (let round = 0; round < 40; round++)
    for (const use of ['KEEP_BONUS_DIE', 'CANCEL_PENALTY_DIE', 'KEEP_ALL_BONUS_DICE', 'ADD_FIVE']) {
      const table = destined({
        abilities: ranks({ Athletics: [4, { Climb: 2 }], Endurance: 4 }),
        wounds: die(3) - 1,
      });
      const roll = table.roll(
        { ...CLIMB, difficulty: die(20) },
        [1, 2, 3, 4, 5, 6].map(() => die(6)),
      );
      const prospect = prospectOnTest({ ...roll, ...roll.check }, use);
      if ('futile' in prospect) continue;
      const { total, verdict } = table.after(roll, use);
      expect(prospect.result).toBe(`${roll.total} becomes ${total}: ${verdict.outcome.name.toLowerCase()}`);
      foretold++;
    }
  expect(foretold).toBeGreaterThan(40);
});

test('a burn clears damage and injuries but not wounds, where the house rules allow it', () => {
  const table = destined({ damage: 5, injuries: 2 });
  table.use('RECOVER');
  expect(table.sheet()).toMatchObject({ damage: 0, injuries: 0, wounds: 1 });
  table.houseRules({ furtherBurns: false });
  expect(refusalOf(() => table.use('RECOVER'))).toBe('FORBIDDEN');
});

test('the end of the evening gives back spent points, not burned ones', () => {
  const table = destined();
  table.use('SCENE_DETAIL');
  table.edit(table.knight, { damage: 6 });
  table.use('CHOOSE_DEFEAT');
  expect(table.points()).toEqual([0, 1]);
  table.run(table.gm, endEvening);
  expect(table.points()).toEqual([1, 1]);
});

test('only a GM can give back a point that was spent outside a test', () => {
  const table = destined();
  const { seq, undoable } = table.use('SCENE_DETAIL');
  expect(undoable).toBe(false);
  expect(refusalOf(() => table.run(table.ann, undo, { seq }))).toBe('FORBIDDEN');
  table.run(table.gm, undo, { seq });
  expect(table.points()).toEqual([2, 2]);
});
