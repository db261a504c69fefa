import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commandNamed, openTable, refusalOf } from '../../../test/support/table.ts';
import { viewerOf } from '../../engine/viewer.ts';
import { gameOf, viewpointOf } from '../../session.ts';
import { leadersOf } from '../requests/tally.ts';
import { previewAt, previewFromView } from './preview.ts';

const SEARCH = { trick: 'Search' };

function seated() {
  const table = openTable('GHOSTBURN');
  const [gm, ann, ben] = [table.gm, table.join('Ann'), table.join('Ben')];
  const [vex, rook] = [table.add(ann, { name: 'Vex' }), table.add(ben, { name: 'Rook' })];
  const guard = table.add(gm, { name: 'Guard', npc: true });
  const run = (seat, name, input, faces) => table.run(seat, commandNamed(name), input, { faces });
  const roll = (seat, input, faces) => run(seat, 'rollGhostburnCheck', input, faces);
  const ask = (input) => run(gm, 'requestGhostburnCheck', { check: SEARCH, ...input }).addedIds[0];
  const game = gameOf(table.state);
  const parsed = ({ check, ...rest }) => ({ ...rest, check: check && game.schemas.check.parse(check) });
  const preview = (seat, choices) =>
    previewAt(viewpointOf(table.state, viewerOf(table.state, seat)), parsed(choices));
  const previewLocally = (seat, choices) => previewFromView(game, table.view(seat), parsed(choices));
  return { table, gm, ann, ben, vex, rook, guard, run, roll, ask, preview, previewLocally };
}

describe('a check', () => {
  test("labels a player's own modifier as theirs, and leaves waiving to the GM", () => {
    const { ann, vex, rook, roll } = seated();
    const extras = [{ source: 'A torch', kind: 'bonus', amount: 2 }];
    expect(roll(ann, { characterId: vex, check: SEARCH, extras }).check.adjustments).toContainEqual(
      expect.objectContaining({ source: "Ann's own: A torch", kind: 'BONUS', amount: 2 }),
    );
    for (const input of [{ waive: ['x'] }, { hideDifficulty: true }, { characterId: rook }])
      expect(refusalOf(() => roll(ann, { characterId: vex, check: SEARCH, ...input }))).toBe('FORBIDDEN');
  });

  test('says where each adjustment comes from, and what its pool is made of', () => {
    const { gm, ann, vex, guard, run, roll } = seated();
    run(gm, 'applyCondition', { name: 'Blinded', characterIds: [vex] });
    const input = {
      characterId: vex,
      targetId: guard,
      check: { trick: 'Unarmed Strike' },
      extras: [{ kind: 'BONUS' }],
    };
    const { check } = roll(ann, input);
    const unseen = { kind: 'CONDITION', id: 'Total Concealment', side: 'TARGET', cause: 'Blinded' };
    expect(check.adjustments.map(({ origin }) => origin)).toEqual([
      { kind: 'TRAIT', id: 'STRENGTH', side: 'ROLLER' },
      unseen,
      unseen,
      { kind: 'EXTRA', id: null, side: 'ROLLER' },
    ]);
    expect(check).toMatchObject({
      pool: '2d10+3',
      diceCount: 2,
      diceSides: 10,
      diceKept: 2,
      diceModifier: 3,
    });
  });

  test('is not rolled if it changed since the preview, and the refusal says how', () => {
    const { gm, ann, vex, run, roll, preview } = seated();
    const choices = { characterId: vex, check: SEARCH };
    const previewed = preview(ann, choices).lines;
    run(gm, 'applyCondition', { name: 'Agony', characterIds: [vex] });
    expect(() => roll(ann, { ...choices, previewed })).toThrow('Nothing was rolled. Changed: Agony.');
    expect(roll(ann, { ...choices, previewed: preview(ann, choices).lines }).check.difficulty).toBe(
      'Severe (26)',
    );
  });

  test.each([
    [[], 'It is now 2d10+2 against Hard (20).'],
    [
      ['Target: Prone: 1 step harder', 'Target: Prone: Downgrade'],
      'Changed: no longer "Target: Prone: 1 step harder" and no longer "Target: Prone: Downgrade".',
    ],
    [['A: +1', 'B: +1', 'C: +1'], 'Changed: no longer "A: +1", no longer "B: +1" and no longer "C: +1".'],
    [['A: +1', 'B: +1', 'C: +1', 'D: +1'], 'Changed: no longer "A: +1", no longer "B: +1" and 2 more.'],
  ])('after a preview that also had %j is refused with %j', (gone, message) => {
    const { ann, vex, roll, preview } = seated();
    const choices = { characterId: vex, check: SEARCH };
    const previewed = [...gone, ...preview(ann, choices).lines.with(-1, '2d10 against Easy (8)')];
    expect(() => roll(ann, { ...choices, previewed })).toThrow(message);
  });

  test("is previewed in the browser as on the server, unless it takes an NPC's hidden numbers", () => {
    const { ann, vex, guard, preview, previewLocally } = seated();
    const choices = { characterId: vex, check: SEARCH };
    expect(previewLocally(ann, choices)).toEqual(preview(ann, choices));
    expect(previewLocally(ann, { ...choices, targetId: guard })).toBeNull();
  });

  test('that is forbidden names the reason, and is rolled once the GM waives it', () => {
    const { gm, ann, vex, run, roll, ask, preview } = seated();
    run(gm, 'applyCondition', { name: 'Mute', characterIds: [vex] });
    const choices = { characterId: vex, check: { trick: 'Entertain' } };
    expect(() => roll(ann, choices)).toThrow('ruled out by Mute');
    const waive = preview(gm, choices)
      .check.adjustments.filter(({ kind }) => kind === 'FORBID')
      .map(({ id }) => id);
    const answering = ask({ characterIds: [vex], check: choices.check, waive });
    expect(roll(ann, { characterId: vex, answering }).check.adjustments).toContainEqual(
      expect.objectContaining({ source: 'Mute', waived: true }),
    );
  });

  test('comes out the same in any order of adjustments', () => {
    const { gm, vex, preview } = seated();
    const kinds = Object.keys(gameOf({ game: 'GHOSTBURN' }).effects);
    const extra = fc.record({
      source: fc.constant(null),
      kind: fc.constantFrom(...kinds),
      amount: fc.integer({ min: -3, max: 3 }),
    });
    fc.assert(
      fc.property(fc.array(extra, { maxLength: 8 }), (extras) => {
        const [forward, backward] = [extras, extras.toReversed()].map((extras) =>
          preview(gm, { characterId: vex, check: SEARCH, extras }),
        );
        expect([backward.check.terms, backward.odds]).toEqual([forward.check.terms, forward.odds]);
      }),
    );
  });

  test('by an NPC with hidden numbers shows players the result and not the dice behind it', () => {
    const { table, gm, ann, guard, roll } = seated();
    roll(gm, { characterId: guard, check: SEARCH }, [9, 9]);
    expect(table.log(ann).at(-1)).toMatchObject({
      faces: null,
      expression: null,
      check: { pool: null, terms: null, adjustments: [] },
      verdict: { outcome: { code: 'SUCCESS' } },
    });
  });
});

test('an amendment judges the same faces as the roll stood, and both stay in the log', () => {
  const { table, gm, ann, vex, guard, run, roll } = seated();
  const first = roll(ann, { characterId: vex, targetId: guard, check: { trick: 'Unarmed Strike' } }, [7, 7]);
  run(gm, 'applyCondition', { name: 'Agony', characterIds: [vex] });
  const amended = run(gm, 'amendRoll', { seq: first.seq, targetConditions: ['Cover, Partial'] });
  expect([first, amended]).toMatchObject([
    { faces: [7, 7], check: { difficulty: 'Moderate (14)' }, verdict: { outcome: { code: 'SUCCESS' } } },
    {
      faces: [7, 7],
      check: { difficulty: 'Hard (20)' },
      verdict: { outcome: { code: 'FADE' } },
      firstSeq: first.seq,
    },
  ]);
  expect(table.log(ann).filter(({ firstSeq }) => firstSeq === first.seq)).toHaveLength(2);
  expect(refusalOf(() => run(gm, 'amendRoll', { seq: first.seq, targetConditions: ['Partial Cover'] }))).toBe(
    'BAD_USER_INPUT',
  );
});

describe('a request', () => {
  test('is answered once by each, and the GM can roll for the absent', () => {
    const { table, gm, ann, vex, rook, roll, ask } = seated();
    const answering = ask({ competition: true });
    roll(ann, { characterId: vex, answering }, [10, 10]);
    expect(refusalOf(() => roll(ann, { characterId: vex, answering }))).toBe('CONFLICT');
    expect(table.view(gm).requests[0].waitingFor).toEqual([rook]);
    roll(gm, { characterId: rook, answering }, [1, 1]);
    expect(leadersOf(table.view(ann).requests[0])).toEqual([vex]);
  });

  test('that is extended goes on until there are enough successes', () => {
    const { table, ann, vex, roll, ask } = seated();
    const answering = ask({ characterIds: [vex], successesNeeded: 2 });
    const waiting = [
      [10, 10],
      [1, 1],
      [10, 10],
    ].map((faces) => {
      roll(ann, { characterId: vex, answering }, faces);
      return table.view(ann).requests[0].waitingFor;
    });
    expect(waiting).toEqual([[vex], [vex], []]);
  });

  test.each([
    ['BLIND', 'ann'],
    ['BLIND', 'ben'],
    ['PRIVATE', 'ben'],
  ])('that is extended and %s looks the same to %s after a pass as after a failure', (visibility, who) => {
    const [passed, failed] = [10, 1].map((face) => {
      const { table, roll, ask, vex, ...seats } = seated();
      const answering = ask({ characterIds: [vex], successesNeeded: 1, visibility });
      roll(seats.ann, { characterId: vex, answering }, [face, face]);
      return [table.view(seats[who]), table.log(seats[who])];
    });
    expect(passed).toEqual(failed);
  });

  test('that is extended and blind takes rolls after enough successes, until a GM closes it', () => {
    const { gm, ann, vex, run, roll, ask } = seated();
    const answering = ask({ characterIds: [vex], successesNeeded: 1, visibility: 'BLIND' });
    const answer = () => refusalOf(() => roll(ann, { characterId: vex, answering }, [10, 10]));
    expect([answer(), answer()]).toEqual([undefined, undefined]);
    run(gm, 'closeRequest', { id: answering });
    expect(answer()).toBe('NOT_FOUND');
  });

  test('with a hidden difficulty gives the player the outcome and no more', () => {
    const { table, gm, ann, vex, roll, ask, preview } = seated();
    const extras = [{ source: 'A false floor', kind: 'STEP', amount: 1 }];
    const answering = ask({ characterIds: [vex], hideDifficulty: true, extras });
    const hidden = { base: null, difficulty: null, terms: null };
    expect(preview(ann, { characterId: vex, answering })).toMatchObject({ check: hidden, odds: null });
    const entry = roll(ann, { characterId: vex, answering }, [5, 5]);
    expect(entry).toMatchObject({ check: hidden, verdict: { margin: null, outcome: { code: 'GLITCH' } } });
    expect(JSON.stringify([table.log(ann), table.view(ann)])).not.toMatch(/false floor|Severe|SEVERE/);
    expect(table.log(gm).at(-1).check.difficulty).toBe('Severe (26)');
  });

  test("that is blind keeps its result out of the roller's tally", () => {
    const { table, gm, ann, vex, roll, ask } = seated();
    roll(ann, { characterId: vex, answering: ask({ visibility: 'BLIND' }), visibility: 'PUBLIC' }, [10, 10]);
    expect(table.view(ann).requests[0].answers).toMatchObject([{ total: null, outcome: null }]);
    expect(table.view(gm).requests[0].answers).toMatchObject([{ outcome: { code: 'COOL_SUCCESS' } }]);
  });
});

test.each([
  [
    'Total Concealment takes the place of the rain',
    ['RAINING'],
    { targetConditions: ['Concealment (Total)'] },
    'Severe (26)',
  ],
  [
    'a condition brings the attitude that it implies',
    [],
    { targetConditions: ['Suspicious'] },
    'Severe (26)',
    'Convince',
  ],
  ['a friend is easier to convince', [], { targetConditions: ['Ally'] }, 'Easy (8)', 'Convince'],
])('in an amendment, %s', (_what, conditions, correction, difficulty, trick = 'Unarmed Strike') => {
  const { gm, ann, vex, guard, run, roll } = seated();
  run(gm, 'setEnvironment', { conditions });
  const { seq } = roll(ann, { characterId: vex, targetId: guard, check: { trick } }, [7, 7]);
  expect(run(gm, 'amendRoll', { seq, ...correction }).check.difficulty).toBe(difficulty);
});

test("a save that already passed ends nothing more, and last evening's rolls are the GM's", () => {
  const { table, gm, ann, vex, run, roll } = seated();
  const shake = () => run(gm, 'applyCondition', { name: 'Shaken', characterIds: [vex] });
  shake();
  run(gm, 'startTurns');
  const { seq } = roll(ann, { characterId: vex, answering: table.state.requests[0].id }, [7, 7]);
  shake();
  run(gm, 'amendRoll', { seq, extras: [{ kind: 'BONUS', amount: 1 }] });
  expect(table.character(vex).conditions).toMatchObject([{ name: 'Shaken' }]);
  run(gm, 'endEvening');
  expect(() => run(ann, 'spendGhostburnLuck', { seq })).toThrow('from an earlier evening');
});
