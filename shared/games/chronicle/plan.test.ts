import { describe, expect, test } from 'vitest';
import { chronicleTable, KNIGHT, linesOf, MAIL, ranks } from '../../../test/support/chronicle.ts';
import { refusalOf } from '../../../test/support/table.ts';
import { viewerOf } from '../../engine/viewer.ts';
import { applyCondition } from '../../features/afflictions/commands.ts';
import { editCharacter } from '../../features/characters/commands.ts';
import { amendRoll } from '../../features/checks/amend.ts';
import { previewAt } from '../../features/checks/preview.ts';
import { defineCondition } from '../../features/conditions/commands.ts';
import { leadersOf } from '../../features/requests/tally.ts';
import { startTurns } from '../../features/turns/commands.ts';
import { setEnvironment } from '../../features/weather/commands.ts';
import { viewpointOf } from '../../session.ts';

describe('from the sheet', () => {
  test('rank, specialty, injuries, wounds and fatigue are itemised', () => {
    const check = chronicleTable({ ...KNIGHT, injuries: 2, wounds: 1, fatigue: 1 }).preview({
      weapon: 'sword',
    });
    expect(check).toMatchObject({
      title: 'Fighting (Sword)',
      pool: '4D+2B−1D−3',
      base: 'Challenging (9): the default',
    });
    expect(linesOf(check)).toEqual([
      'Long Blades: +2B',
      '2 injuries: −2 to the result',
      '1 wound: −1D',
      '1 fatigue: −1 to the result',
    ]);
  });

  test('names are read as people type them, and Charm belongs to its own ability', () => {
    const table = chronicleTable({ abilities: ranks({ 'animal handling': [3, { charm: 2 }] }) });
    expect(table.roll({ ability: ' ANIMAL_HANDLING', specialty: 'Charm ' }).check.pool).toBe('3D+2B');
    expect(table.roll({ ability: 'persuasion', specialty: 'charm' }).check).toMatchObject({
      title: 'Persuasion (Charm)',
      pool: '2D',
    });
  });

  test('each tongue has its own rank, and an unlisted one is not spoken', () => {
    const table = chronicleTable({ abilities: ranks({ 'Language (Old Tongue)': 4 }) });
    const pools = ['Language', 'language (old tongue)', 'Language (Hill Speech)'].map(
      (ability) => table.roll({ ability }).check.pool,
    );
    expect(pools).toEqual(['2D', '4D', '0D']);
  });

  test('flat modifiers count, on a custom specialty too', () => {
    const specialties = [{ name: 'Concentrate', rank: 1, modifier: 2 }];
    const table = chronicleTable({ abilities: [{ name: 'Will', rank: 3, modifier: 1, specialties }] });
    expect(table.preview({ ability: 'Will', specialty: 'Concentrate' }).pool).toBe('3D+1B+3');
  });

  test('worn armour hinders Agility alone', () => {
    const table = chronicleTable({ ...KNIGHT, armour: MAIL });
    expect(['Agility', 'Athletics'].map((ability) => table.preview({ ability }).pool)).toEqual([
      '3D−2',
      '3D',
    ]);
  });

  test.each([
    [{ ability: 'Fighting', dice: { testDice: 9 } }, 'BAD_USER_INPUT'],
    [{ ability: 'Sorcery' }, 'BAD_USER_INPUT'],
    [{ weapon: 'Lance' }, 'BAD_USER_INPUT'],
    [{}, 'BAD_USER_INPUT'],
    [{ ability: 'Fighting', against: 'COMBAT_DEFENSE' }, 'BAD_USER_INPUT'],
    [{ ability: 'Endurance', recovery: true }, 'FORBIDDEN'],
  ])('a player cannot roll %j', (check, code) => {
    expect(refusalOf(() => chronicleTable(KNIGHT).roll(check))).toBe(code);
  });

  test.each([
    { injuries: 4 },
    { fatigue: 4 },
    { frustration: 3 },
    { wounds: 4 },
    { destiny: 1 },
    { abilities: ranks({ Will: 11 }) },
    { abilities: ranks({ Will: 3, will: 4 }) },
  ])('a sheet refuses %j', (edits) => {
    const table = chronicleTable(KNIGHT);
    expect(refusalOf(() => table.edit(table.knight, edits))).toBe('BAD_USER_INPUT');
  });
});

test("with no character, the dice are labelled as the player's own", () => {
  const dice = { testDice: 4, bonusDice: 2, penaltyDice: 1, modifier: 3 };
  const { check, total } = chronicleTable().roll({ dice, difficulty: 15 }, [6, 5, 4, 4, 3, 1], {
    characterId: null,
  });
  expect([check.title, check.pool, check.base, total]).toEqual([
    '4D (typed in)',
    '4D+2B−1D+3',
    'Hard (15): set by Ann',
    18,
  ]);
  expect(linesOf(check)).toEqual([
    "Ann's own: bonus dice: +2B",
    "Ann's own: penalty dice: −1D",
    "Ann's own: modifier: +3 to the result",
  ]);
});

describe('light and weather', () => {
  function inThe(...conditions) {
    const table = chronicleTable(KNIGHT);
    table.run(table.gm, setEnvironment, { conditions });
    return table;
  }

  test.each([
    [['DIM'], ['Dim light: −1D']],
    [['DARK', 'RAINING'], ['Darkness: −2D']],
    [['DARK', 'DIM'], ['Darkness: −2D']],
  ])('%j costs %j', (conditions, lines) => {
    expect(linesOf(inThe(...conditions).preview({ ability: 'Awareness' }))).toEqual(lines);
  });

  test('only a test that needs sight suffers, and an attack always does', () => {
    const table = inThe('DARK');
    const checks = [
      { ability: 'Will' },
      { ability: 'Will', needs: ['SIGHT'] },
      { ability: 'Awareness', needs: [] },
      { weapon: 'Sword', needs: [] },
    ];
    expect(checks.map((check) => table.preview(check).terms.penaltyDice)).toEqual([0, 2, 0, 2]);
  });

  test('a player who does without sight in the dark is seen to', () => {
    const titles = [inThe('DARK'), inThe()].map(
      (table) => table.preview({ ability: 'Awareness', needs: [] }).title,
    );
    expect(titles).toEqual(['Awareness without sight', 'Awareness']);
  });

  test('a light lifts it, and a house rule changes it', () => {
    const table = inThe('DARK');
    table.houseRules({ darkPenalty: 3 });
    expect(table.preview({ ability: 'Fighting' }).pool).toBe('4D−3D');
    table.run(table.ann, editCharacter, { characterId: table.knight, lit: true });
    expect(table.preview({ ability: 'Fighting' }).pool).toBe('4D');
  });

  test("a GM's own condition named after the weather applies in that weather", () => {
    const table = inThe('WINDY');
    table.run(table.gm, defineCondition, {
      name: 'Windy',
      rules: [{ kind: 'MODIFIER', amount: -2, all: ['Marksmanship'] }],
    });
    expect(linesOf(table.preview({ ability: 'Marksmanship' }))).toEqual(['Windy: −2 to the result']);
  });

  test('darkness can be put on one character, or added to a finished roll', () => {
    const table = inThe();
    const { seq } = table.roll({ ability: 'Fighting' }, [6, 5, 4, 3]);
    expect(table.run(table.gm, amendRoll, { seq, conditions: ['Darkness'] }).total).toBe(11);
    table.run(table.gm, applyCondition, { name: 'Darkness', characterIds: [table.knight] });
    expect(table.preview({ ability: 'Fighting' }).pool).toBe('4D−2D');
  });
});

describe('help and time', () => {
  test('helpers of rank 1, 3 and 5 add 4, and each counts once', () => {
    const table = chronicleTable();
    const helperIds = [1, 3, 5].map((rank) => {
      const id = table.add(table.bo, { name: `Helper ${rank}` });
      table.edit(id, { abilities: ranks({ Athletics: rank }) });
      return id;
    });
    expect(table.preview({ ability: 'Athletics', helperIds: [...helperIds, ...helperIds] }).pool).toBe(
      '2D+4',
    );
  });

  test('a helper is not oneself, and gives away no hidden NPC or number', () => {
    const table = chronicleTable();
    const helpers = [table.knight, table.npc('Guide'), table.npc('Spy', {}, { hidden: true }), 'nobody'];
    expect(helpers.map((id) => refusalOf(() => table.roll({ ability: 'Will', helperIds: [id] })))).toEqual([
      'BAD_USER_INPUT',
      'BAD_USER_INPUT',
      'NOT_FOUND',
      'NOT_FOUND',
    ]);
  });

  test('an archived character does not assist', () => {
    const table = chronicleTable();
    table.run(table.bo, editCharacter, { characterId: table.lady, status: 'ARCHIVED' });
    expect(refusalOf(() => table.roll({ ability: 'Will', helperIds: [table.lady] }))).toBe('BAD_USER_INPUT');
  });

  test("a player's extra time is labelled as theirs", () => {
    expect(linesOf(chronicleTable().preview({ ability: 'Will', extraTime: 1 }))).toEqual([
      "Ann's own: extra time: +1D",
    ]);
  });

  test('extra time adds test dice until they are doubled', () => {
    const table = chronicleTable(KNIGHT);
    expect([1, 3, 9].map((extraTime) => table.preview({ ability: 'Athletics', extraTime }).pool)).toEqual([
      '4D',
      '6D',
      '6D',
    ]);
  });
});

describe('automatic success', () => {
  const easy = { ability: 'Athletics', difficulty: 3, automatic: true };

  test('it rolls nothing and gives one degree', () => {
    expect(chronicleTable(KNIGHT).roll(easy)).toMatchObject({
      faces: [],
      total: null,
      verdict: { outcome: { degrees: 1 } },
    });
  });

  test('the dice are rolled if it is declined, out of reach or ruled out', () => {
    const table = chronicleTable(KNIGHT);
    expect(table.roll({ ...easy, automatic: false }).faces).toHaveLength(3);
    expect(table.roll({ ...easy, difficulty: 6 }).faces).toHaveLength(3);
    table.houseRules({ automaticSuccess: false });
    expect(table.roll(easy).faces).toHaveLength(3);
  });

  test('an attack is always under pressure', () => {
    const table = chronicleTable(KNIGHT);
    const offered = (check) =>
      table.preview({ ...check, difficulty: 6, underPressure: false }).terms.automatic;
    expect([{ ability: 'Fighting' }, { weapon: 'Sword' }].map(offered)).toEqual([true, false]);
  });

  test('a hidden difficulty looks the same to a player whether it is low or high', () => {
    const seen = [0, 21].map((difficulty) => {
      const table = chronicleTable(KNIGHT);
      const [answering] = table.send(table.gm, 'requestChronicleTest', {
        check: { ...easy, difficulty },
        hideDifficulty: true,
      }).addedIds;
      return previewAt(viewpointOf(table.state, viewerOf(table.state, table.ann)), {
        characterId: table.knight,
        answering,
      });
    });
    expect(seen[0]).toEqual(seen[1]);
  });
});

describe('requests', () => {
  function asking(input) {
    const table = chronicleTable(KNIGHT);
    const [answering] = table.send(table.gm, 'requestChronicleTest', {
      check: { ability: 'Athletics' },
      ...input,
    }).addedIds;
    return Object.assign(table, { answering, request: () => table.view(table.gm).requests[0] });
  }

  test('an answer cannot change the ability, the difficulty or the time taken', () => {
    const { roll, answering, lady } = asking({});
    const { check } = roll({ ability: 'Fighting', difficulty: 0, extraTime: 3, helperIds: [lady] }, [], {
      answering,
    });
    expect([check.title, check.pool, check.difficulty]).toEqual(['Athletics', '3D+1', 'Challenging (9)']);
  });

  test('an extended test counts one success a pass, however great', () => {
    const { roll, answering, request, knight } = asking({ successesNeeded: 2 });
    const waiting = [6, 1, 3].map(
      (face) => roll(null, [face, face, face], { answering }) && request().waitingFor.includes(knight),
    );
    expect(waiting).toEqual([true, true, false]);
  });

  test('a competition goes by degrees, not totals', () => {
    const { roll, answering, request, knight, lady, bo } = asking({ competition: true });
    roll(null, [5, 4, 4], { answering });
    roll(null, [5, 4], { answering, seat: bo, characterId: lady });
    expect(leadersOf(request())).toEqual([knight, lady]);
  });

  test.each([
    ['COMBAT', 'Agility (Quickness)'],
    ['INTRIGUE', 'Status (Reputation)'],
  ])('%s initiative is %s, highest first', (kind, title) => {
    const table = chronicleTable(KNIGHT);
    const guard = table.npc('Guard');
    table.run(table.gm, startTurns, { kind, characterIds: [guard, table.knight] }, { faces: [3, 3] });
    const { check, verdict, summary } = table.roll(null, [6, 6, 6, 6], {
      answering: table.state.requests[0].id,
    });
    expect(summary).toMatch(/\), Initiative: \d+$/);
    expect([check.title, verdict.outcome.code]).toEqual([title, 'RESULT']);
    expect(table.state.turns.order.flatMap(({ characterIds }) => characterIds)).toEqual([
      table.knight,
      guard,
    ]);
  });
});
