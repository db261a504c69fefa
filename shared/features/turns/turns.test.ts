import { describe, expect, test } from 'vitest';
import { recapOf } from '../../../test/support/recap.ts';
import { commandNamed, openTable, refusalOf } from '../../../test/support/table.ts';
import { turnOf } from './turn-name.ts';

function seated(game = 'GHOSTBURN') {
  const table = openTable(game);
  const [gm, ann, ben] = [table.gm, table.join('Ann'), table.join('Ben')];
  const [vex, rook] = [table.add(ann, { name: 'Vex' }), table.add(ben, { name: 'Rook' })];
  const guard = table.add(gm, { name: 'Guard', npc: true });
  const run = (name, input = {}, seat = gm, faces = []) =>
    table.run(seat, commandNamed(name), input, { faces });
  run('defineCondition', { name: 'Muddy' });
  const muddy = (ending, more) =>
    run('applyCondition', { name: 'Muddy', characterIds: [vex], ending, ...more });
  const isMuddy = () => table.view(ann).characters[0].inForce.some(({ name }) => name === 'Muddy');
  /** Whether Vex is still Muddy after each of these commands. */
  const lasts = (...steps) => steps.map((step) => (run(...[step].flat()), isMuddy()));
  const order = () =>
    table.state.turns.order.map(({ gm, characterIds: [id] }) => (gm ? 'GM' : table.character(id).name));
  return { table, gm, ann, ben, vex, rook, guard, run, muddy, lasts, order };
}

describe('turns', () => {
  test('go round with the GM last, and a player ends only their own', () => {
    const { ann, ben, vex, run, order } = seated();
    run('startTurns');
    expect(order()).toEqual(['Vex', 'Rook', 'GM']);
    expect(refusalOf(() => run('nextTurn', {}, ben))).toBe('FORBIDDEN');
    expect(run('nextTurn', { endingFor: vex }, ann).summary).toBe("Round 1: Rook's turn");
    expect(refusalOf(() => run('nextTurn', { endingFor: vex }))).toBe('CONFLICT');
    expect([run('nextTurn').summary, run('nextTurn').summary]).toEqual([
      "Round 1: the GM's turn",
      "Round 2: Vex's turn",
    ]);
  });

  test('follow initiative as it comes in, and then the GM', () => {
    const { table, gm, ann, ben, vex, rook, guard, run, order } = seated('CHRONICLE');
    run('startTurns', {}, gm, [3, 3]);
    const answering = table.state.requests[0].id;
    run('rollChronicleTest', { characterId: vex, answering }, ann, [1, 1]);
    run('rollChronicleTest', { characterId: rook, answering }, ben, [6, 6]);
    expect(order()).toEqual(['Rook', 'Guard', 'Vex']);
    expect(table.state.requests).toEqual([]);
    run('setTurnOrder', { characterIds: [vex, guard] });
    expect(order()).toEqual(['Vex', 'Guard']);
  });

  test('end once, whoever taps, when the command names its turn', () => {
    for (const game of ['GHOSTBURN', 'CHRONICLE']) {
      const { table, vex, run } = seated(game);
      run('startTurns', { characterIds: [vex] });
      for (let taken = 0; taken < 4; taken++) {
        const atTurn = turnOf(table.state.turns);
        run('nextTurn', { atTurn });
        for (const again of ['nextTurn', 'endTurns'])
          expect(() => run(again, { atTurn })).toThrow(expect.objectContaining({ reason: 'STALE' }));
      }
    }
  });

  test('leave out the defeated and the dead, who are not asked for initiative even if named', () => {
    const { table, vex, rook, guard, run, order } = seated('CHRONICLE');
    run('editChronicleSheet', { characterId: rook, wounds: 2 });
    run('editChronicleSheet', { characterId: guard, influence: 6 });
    run('startTurns', { kind: 'INTRIGUE' });
    expect(order()).toEqual(['Vex']);
    run('endTurns');
    run('startTurns', { characterIds: [vex, rook] });
    expect(table.state.requests.map(({ characterIds }) => characterIds)).toEqual([[vex]]);
  });

  test('pass over the dead in a game without initiative', () => {
    const { table, rook, run } = seated();
    run('startTurns');
    Object.assign(table.character(rook).sheet, { damage: 99, marks: 9 });
    expect(run('nextTurn').summary).toBe("Round 1: the GM's turn");
  });

  test('leave out someone whom the GM has marked as fallen by hand', () => {
    const { rook, guard, run, order } = seated('CHRONICLE');
    run('applyCondition', { name: 'Dead', characterIds: [rook] });
    run('applyCondition', { name: 'Defeated', characterIds: [guard] });
    run('startTurns');
    expect(order()).toEqual(['Vex']);
  });

  test('stop waiting for someone who dies', () => {
    const { table, vex, rook, run } = seated('CHRONICLE');
    run('startTurns');
    run('editChronicleSheet', { characterId: rook, wounds: 2 });
    expect(table.state.requests[0].characterIds).toEqual([vex]);
  });

  test('pass on when the one whose turn it is leaves', () => {
    const { table, vex, rook, run } = seated();
    run('startTurns');
    run('deleteCharacter', { characterId: vex });
    expect(table.state.turns.order.find(({ active }) => active).characterIds).toEqual([rook]);
  });
});

describe('a hidden NPC', () => {
  function ambushed(game) {
    const scene = seated(game);
    const spy = scene.table.add(scene.gm, { name: 'Spy', npc: true, hidden: true });
    const overheard = () => JSON.stringify([scene.table.log(scene.ann), scene.table.view(scene.ann)]);
    return { ...scene, spy, overheard };
  }

  test.each([
    ['GHOSTBURN', "in the GM's turn"],
    ['CHRONICLE', 'in their own place'],
  ])('in %s acts %s when a player passes the turn, and players learn nothing of them', (game) => {
    const { table, ann, vex, spy, run, muddy, overheard } = ambushed(game);
    run('defineCondition', { name: 'Muddy', save: 9, damageAtTurnStart: 1 });
    muddy(null, { characterIds: [spy] });
    run('startTurns', { characterIds: [vex, spy] });
    if (game === 'CHRONICLE')
      for (const name of ['setTurnOrder', 'nextTurn']) run(name, { characterIds: [vex, spy] });
    const before = table.character(spy).sheet;
    run('nextTurn', {}, ann);
    expect(table.character(spy).sheet).not.toEqual(before);
    expect(table.state.requests.at(-1)).toMatchObject({ characterIds: [spy], cause: { type: 'SAVE' } });
    expect(overheard()).not.toMatch(new RegExp(`Spy|${spy}`));
  });

  test('is left out of who the turns begin with', () => {
    const { table, vex, guard, spy, run } = ambushed('CHRONICLE');
    const { seq } = run('startTurns', { characterIds: [vex, spy, guard] });
    for (let turn = 0; turn < 4; turn++) run('nextTurn');
    run('endTurns');
    expect(recapOf(table, seq - 1)).toContain('- Combat begins: Vex and Guard\n- Combat ends after 2 rounds');
  });

  test('goes on taking turns when a player archives the last character in sight', () => {
    const { table, ann, vex, spy, run } = ambushed('CHRONICLE');
    run('startTurns', { characterIds: [vex, spy] });
    run('editCharacter', { characterId: vex, status: 'ARCHIVED' }, ann);
    expect(table.state.turns.order.map(({ characterIds }) => characterIds)).toEqual([[spy]]);
  });
});

describe('a condition ends by itself', () => {
  test("as the bearer's next turn starts", () => {
    const { run, muddy, lasts } = seated();
    run('startTurns');
    muddy('TURN_START');
    expect(lasts('nextTurn', 'nextTurn', 'nextTurn')).toEqual([true, true, false]);
  });

  test("as the bearer's next turn ends, which is not the present one", () => {
    const { run, muddy, lasts } = seated();
    run('startTurns');
    muddy('TURN_END');
    expect(lasts('nextTurn', 'nextTurn', 'nextTurn', 'nextTurn')).toEqual([true, true, true, false]);
  });

  test('with the scene, the evening or the clock', () => {
    const { muddy, lasts } = seated();
    muddy('SCENE');
    expect(lasts('endEvening', 'endScene')).toEqual([true, false]);
    muddy('EVENING');
    expect(lasts('endScene', 'endEvening')).toEqual([true, false]);
    muddy(null, { minutes: 90 });
    expect(lasts(['passTime', { minutes: 89 }], ['passTime', { minutes: 1 }])).toEqual([true, false]);
    muddy('SCENE', { characterIds: [], scene: true });
    expect(lasts('endEvening', 'endScene')).toEqual([true, false]);
  });

  test("on a save, which a GM's own condition can prompt and hurt like a built-in one", () => {
    const { table, ann, vex, run, muddy } = seated();
    run('defineCondition', { name: 'muddy', save: 14, damageAtTurnStart: 2 });
    muddy();
    run('startTurns');
    const [{ id: answering, label }] = table.view(ann).requests;
    expect([label, table.character(vex).sheet.damage]).toEqual(['Shake off Muddy', 2]);
    expect(run('rollGhostburnCheck', { characterId: vex, answering }, ann, [9, 9]).details).toContain(
      'Vex: Muddy ends',
    );
    expect(table.state.requests).toEqual([]);
  });
});

test('a recap leaves out what was undone, and counts an amended roll once', () => {
  const { table, ann, vex, gm, run } = seated();
  run('undo', { seq: run('setEnvironment', { conditions: ['FOGGY'] }).seq });
  const from = table.state.seq - 2;
  run('setEnvironment', { conditions: ['WINDY'] });
  const { seq } = run('rollGhostburnCheck', { characterId: vex, check: { trick: 'Search' } }, ann, [1, 1]);
  run('amendRoll', { seq, extras: [{ kind: 'BONUS', amount: 15 }] }, gm);
  expect(recapOf(table, from)).toBe(
    'Evening\n\nWhat happened\n- Weather: Windy\n\nAt the dice\n- Vex: 1 check passed',
  );
});

test.each([
  ['GHOSTBURN', 'Dark'],
  ['CHRONICLE', 'Darkness'],
])('in %s, %s is set as weather, so that light escapes it', (game, name) => {
  expect(() => seated(game).run('applyCondition', { name, scene: true })).toThrow('is weather');
});

test("a hidden NPC's save that can't be planned is skipped, and only GMs are told", () => {
  const { table, gm, ann, vex, run } = seated('CHRONICLE');
  const lurker = table.add(gm, { name: 'Lurker', npc: true, hidden: true });
  run('defineCondition', { name: 'Frenzy', save: 9, rules: [{ kind: 'TEST_DICE', amount: 99 }] });
  run('startTurns', { characterIds: [vex, lurker] });
  run('setTurnOrder', { characterIds: [vex, lurker] });
  run('applyCondition', { characterIds: [lurker], name: 'Frenzy' });
  run('nextTurn');
  const passed = run('nextTurn', { endingFor: vex }, ann);
  expect(JSON.stringify(passed)).not.toMatch(/Lurker|Frenzy|skipped/i);
  expect(table.log(gm).at(-1).details).toEqual([
    "Lurker's roll is skipped (Shake off Frenzy). A test rolls at most 100 test and bonus dice together.",
  ]);
  expect(table.state.turns.order.find(({ active }) => active).characterIds).toEqual([lurker]);
});
