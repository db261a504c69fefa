import { describe, expect, test } from 'vitest';
import { openChronicle } from '../../../../test/support/journey.ts';
import { recapOf } from '../../../../test/support/recap.ts';
import { GM_VIEWER } from '../../../engine/viewer.ts';
import { previewAt } from '../../../features/checks/preview.ts';
import { requestsFeature } from '../../../features/requests/feature.ts';
import { turnsFeature } from '../../../features/turns/feature.ts';
import { undo } from '../../../features/undo/commands.ts';
import { viewpointOf } from '../../../session.ts';
import { ABILITIES } from '../abilities.ts';
import { choose } from '../choices.ts';

const [HOUR, DAY] = [60, 1440];
const always = (face) => ({ faces: Array(2000).fill(face) });
const difficulties = (table, entry) =>
  table.testsOf(entry).map(({ difficulty }) => Number(/\d+/.exec(difficulty)));
const working = (minutes) => ({ minutes, activity: 'MODERATE' });

/** The abilities and needs on which the named affliction costs the hero a die. */
function hindered(table, name) {
  const costs = (parts) =>
    previewAt(viewpointOf(table.state, GM_VIEWER), { characterId: table.hero, check: choose(parts) })
      .check.adjustments.filter(({ source }) => source.toLowerCase().includes(name))
      .reduce((sum, { kind, amount }) => sum + (kind === 'PENALTY_DICE' ? amount : NaN), 0);
  const needs = ['CONCENTRATION', 'MANUAL_DEXTERITY'];
  expect(costs({ ability: 'Awareness', needs })).toBeLessThan(2);
  return [
    ...ABILITIES.filter((ability) => costs({ ability }) === 1),
    ...needs.filter((need) => costs({ ability: 'Will', needs: [need] }) === 1),
  ].join(' ');
}

describe('sunburn and frostbite', () => {
  test.each([
    ['sunburn', 1, 'Awareness'],
    ['sunburn', 2, 'Awareness Fighting Marksmanship Persuasion CONCENTRATION'],
    ['sunburn', 3, 'Awareness Endurance Fighting Marksmanship Persuasion CONCENTRATION'],
    ['frostbite', 1, 'Awareness'],
    ['frostbite', 2, 'Awareness Fighting Marksmanship MANUAL_DEXTERITY'],
    ['frostbite', 3, 'Awareness Deception Fighting Marksmanship Persuasion MANUAL_DEXTERITY'],
  ])('%s %i costs a die on %s', (affliction, level, expected) => {
    const table = openChronicle();
    table.act('setAffliction', { characterId: table.hero, [affliction]: level });
    expect(hindered(table, affliction)).toBe(expected);
  });

  test('the timer runs on the clock, and the permanent penalties outlast healing', () => {
    const table = openChronicle();
    const { details } = table.act('setAffliction', { characterId: table.hero, sunburn: 3 }, { faces: [4] });
    expect(details[0]).toContain('4 days (1d6), until day 5, 08:00');
    table.act('passTime', { minutes: 4 * DAY - 1, sheltered: true });
    expect(table.sheet().harm.sunburn).toBe(0);
    expect(hindered(table, 'sunburn')).toBe('Endurance Fighting Marksmanship Persuasion CONCENTRATION');
    table.act('passTime', { minutes: 1 });
    expect(hindered(table, 'sunburn')).toBe('Endurance Persuasion');
    table.act('setAffliction', { characterId: table.hero, clearLasting: true });
    expect(hindered(table, 'sunburn')).toBe('');
  });

  test('undoing a level that was set, and setting it again, keeps its die', () => {
    const table = openChronicle();
    const set = (face) => table.act('setAffliction', { characterId: table.hero, sunburn: 2 }, always(face));
    table.run(table.gm, undo, { seq: set(6).seq });
    expect(set(1).details[0]).toContain('6 days');
  });

  test('frostbite heals a level for each unbroken week in shelter', () => {
    const table = openChronicle();
    table.act('setAffliction', { characterId: table.hero, frostbite: 2 });
    const after = (minutes, sheltered) =>
      table.act('passTime', { minutes, sheltered }) && table.sheet().harm.frostbite;
    expect([after(6 * DAY, true), after(1, false), after(6 * DAY, true), after(DAY, true)]).toEqual([
      2, 2, 2, 1,
    ]);
  });
});

describe('exposure', () => {
  test.each([
    ['HARSH_HEAT', true, [6, 6]],
    ['HARSH_COLD', false, [9, 9]],
    ['EXTREME_HEAT', true, Array(8).fill(9)],
    ['EXTREME_COLD', false, Array(8).fill(12)],
    ['MILD', false, []],
  ])("a day's march in %s, equipped %s", (temperature, equipped, expected) => {
    const table = openChronicle();
    table.weather({ temperature });
    table.setOut({ party: [{ characterId: table.hero, equipped }], legs: [{ distance: 99 }] });
    expect(difficulties(table, table.act('advanceJourney', { minutes: DAY }, always(6)))).toEqual(expected);
  });

  test('calls for no test in shelter', () => {
    const table = openChronicle();
    table.weather({ temperature: 'EXTREME_COLD', sheltered: true });
    expect(difficulties(table, table.act('passTime', working(DAY)))).toEqual([]);
  });

  test('passes over someone whom a GM has marked as dead', () => {
    const table = openChronicle();
    table.weather({ temperature: 'EXTREME_COLD' });
    table.state.characters[0].conditions = [
      { id: 'dead', name: 'Dead', untilMinute: null, observerId: null },
    ];
    expect(difficulties(table, table.act('passTime', working(DAY)))).toEqual([]);
  });

  test('begins when a party that was indoors sets out', () => {
    const table = openChronicle();
    table.weather({ temperature: 'HARSH_COLD', sheltered: true });
    table.state.characters[0].indoors = true;
    table.setOut({ legs: [{ distance: 4 }] });
    expect(difficulties(table, table.act('advanceJourney', { to: 'NEXT_CAMP' }))).toEqual([6]);
  });

  test('stops a very long advance at its limit, and says so', () => {
    const table = openChronicle();
    table.weather({ temperature: 'EXTREME_COLD' });
    expect(table.act('passTime', working(366 * DAY)).summary).toContain('at most 5000 tests');
    expect(table.state.clock.minute).toBe((8 + 5000) * HOUR);
  });

  test('a failure tires; a critical one, or one at the cap, adds a level', () => {
    const table = openChronicle();
    table.weather({ temperature: 'EXTREME_COLD' });
    const hour = (...faces) => {
      table.act('passTime', working(HOUR), { faces });
      return [table.sheet().fatigue, table.sheet().harm.frostbite];
    };
    expect([hour(4, 4), hour(1, 4), hour(5, 5), hour(6, 6), hour(1, 1), hour(1, 1)]).toEqual([
      [1, 0],
      [2, 1],
      [2, 2],
      [2, 2],
      [2, 3],
      [2, 3],
    ]);
  });
});

describe('a forced march', () => {
  test('grows harder each hour, and stops at the fatigue cap', () => {
    const table = openChronicle();
    table.setOut({ legs: [{ distance: 99 }], hoursPerDay: 16 });
    const entry = table.act('advanceJourney', { to: 'NEXT_CAMP' }, always(6));
    expect([difficulties(table, entry), table.sheet().fatigue]).toEqual([[6, 9, 12, 15, 18], 2]);
    expect(entry.details).toContain('Maerys can go no further on day 1, 21:00');
    table.act('advanceJourney', { minutes: 4 * HOUR });
    expect(table.sheet().fatigue).toBe(1);
  });

  test('is not put off by hours of work', () => {
    const table = openChronicle();
    table.setOut({ legs: [{ distance: 99 }] });
    table.act('advanceJourney', { minutes: 7 * HOUR });
    table.act('passTime', working(8 * HOUR));
    expect(table.act('advanceJourney', { to: 'NEXT_CAMP' }).summary).toContain('covers 1 league and camps');
  });

  test('cannot be made on a dead mount', () => {
    const table = openChronicle();
    const mountId = table.add(table.gm, { name: 'Smoke', npc: true });
    table.act('editChronicleSheet', { characterId: mountId, wounds: 1 });
    table.setOut({ party: [{ characterId: table.hero, mountId }], legs: [{ distance: 999, mode: 'TROT' }] });
    expect(table.act('advanceJourney', { minutes: 9 * DAY }, always(1)).summary).toContain('7 days later');
    expect(() => table.act('advanceJourney')).toThrow(/mount is dead/);
  });

  test('is borne by the mount', () => {
    const table = openChronicle();
    const mountId = table.add(table.gm, { name: 'Smoke', npc: true });
    const party = [{ characterId: table.hero, mountId }];
    table.setOut({ party, legs: [{ distance: 99, mode: 'CANTER' }], holdPace: true });
    table.act('advanceJourney', { minutes: 5 * HOUR }, always(1));
    expect([table.sheet().fatigue, table.sheet(mountId).fatigue]).toEqual([0, 1]);
    expect(JSON.stringify(table.log(table.ann))).not.toContain('forced march');
  });
});

describe('running and galloping', () => {
  test.each([
    [[5, 4], {}, { injuries: 0, wounds: 0 }],
    [[4, 4], {}, { injuries: 1, wounds: 0 }],
    [[2, 2], {}, { injuries: 0, wounds: 1 }],
    [[5, 5], { injuries: 2 }, { injuries: 2, wounds: 1 }],
  ])('an hour with %o on Endurance, from %o', (faces, hurt, expected) => {
    const table = openChronicle(hurt);
    table.setOut({ legs: [{ distance: 99, mode: 'RUNNING' }] });
    expect(difficulties(table, table.act('advanceJourney', { minutes: 59 }))).toEqual([]);
    expect(difficulties(table, table.act('advanceJourney', { minutes: 1 }, { faces }))).toEqual([9]);
    expect(table.sheet()).toMatchObject({ ...expected, fatigue: 0 });
  });

  test.each([
    [false, [9]],
    [true, Array(8).fill(9)],
  ])("a day's gallop with the pace held %s tests the mount at %o", (holdPace, expected) => {
    const table = openChronicle();
    const mountId = table.add(table.gm, { name: 'Smoke', npc: true });
    table.setOut({
      party: [{ characterId: table.hero, mountId }],
      legs: [{ distance: 999, mode: 'GALLOP' }],
      holdPace,
    });
    const entry = table.act('advanceJourney', { to: 'NEXT_CAMP' }, always(6));
    expect(difficulties(table, entry)).toEqual(expected);
    expect(entry.details.join()).not.toContain('Maerys');
  });

  test('nobody runs who can keep up without', () => {
    const table = openChronicle();
    const party = [
      { characterId: table.hero },
      { characterId: table.add(table.ann, { name: 'Sela' }), mode: 'WALKING' },
    ];
    table.setOut({ party, legs: [{ distance: 99, mode: 'RUNNING' }] });
    expect(difficulties(table, table.act('advanceJourney', { to: 'NEXT_CAMP' }))).toEqual([]);
  });
});

describe('recovery', () => {
  test.each([
    ['injuries', DAY, [6, 9, 12]],
    ['wounds', 7 * DAY, [9, 15, 21]],
  ])('%s are tested by the hardest activity of the interval', (hurt, interval, expected) => {
    const tested = ['RESTING', 'MODERATE', 'STRENUOUS'].flatMap((activity) => {
      const table = openChronicle({ [hurt]: 1 });
      table.act('passTime', { minutes: 1, activity });
      return difficulties(table, table.act('passTime', { minutes: interval - 1 }));
    });
    expect(tested).toEqual(expected);
  });

  test.each([
    [{ injuries: 4 }, DAY, [3, 3, 3, 2], { injuries: 2 }],
    [{ injuries: 4 }, DAY, [1, 1, 1, 2], { injuries: 4, wounds: 0 }],
    [{ wounds: 3 }, 7 * DAY, [4, 4, 4, 4], { wounds: 2 }],
    [{ wounds: 3 }, 7 * DAY, [5, 5, 5, 4], { wounds: 1 }],
    [{ wounds: 1 }, 7 * DAY, [1, 1, 1, 1], { wounds: 2 }],
  ])('%o after %i minutes and %o', (hurt, minutes, faces, expected) => {
    const table = openChronicle({ ...hurt, abilities: [{ name: 'Endurance', rank: 4 }] });
    table.act('passTime', { minutes }, { faces });
    expect(table.sheet()).toMatchObject(expected);
  });

  test('a fight makes the interval strenuous', () => {
    const table = openChronicle({ wounds: 1 });
    const [start, end] = ['startTurns', 'endTurns'].map((wanted) =>
      turnsFeature.commands.find(({ name }) => name === wanted),
    );
    table.act('passTime', { minutes: 3 * DAY });
    table.run(table.gm, start, { kind: 'COMBAT' });
    table.run(table.gm, end);
    expect(difficulties(table, table.act('passTime', { minutes: 4 * DAY }))).toEqual([21]);
  });

  test("a critical failure makes things worse, but never a healer's", () => {
    const table = openChronicle({ injuries: 2 });
    const healerId = table.add(table.ann, { name: 'Sela' });
    table.run(table.ann, table.command('setHealer'), { characterId: table.hero, healerId });
    const treated = table.act('passTime', working(DAY), always(1));
    expect(treated.details).toEqual(['Sela, treating Maerys, fails a test to heal injuries']);
    expect(table.testsOf(treated)).toMatchObject([
      { rollerId: healerId, label: "treating Maerys's injuries" },
    ]);
    expect(table.sheet()).toMatchObject({ injuries: 2, wounds: 0 });
    table.act('setHealer', { characterId: table.hero });
    table.act('passTime', working(DAY), always(1));
    expect(table.sheet()).toMatchObject({ injuries: 2, wounds: 1 });
  });
});

describe('when players roll', () => {
  function paused() {
    const table = openChronicle();
    table.weather({ temperature: 'EXTREME_HEAT' });
    table.setOut({ legs: [{ distance: 99 }] });
    const before = table.state;
    const { seq } = table.act('advanceJourney', { minutes: 2 * HOUR, askPlayers: true });
    const answer = (...faces) =>
      table.run(
        table.ann,
        table.command('rollChronicleTest'),
        { characterId: table.hero, answering: table.state.requests[0].id },
        { faces },
      );
    return { table, before, seq, answer };
  }

  test('the clock waits for each roll', () => {
    const { table, seq, answer } = paused();
    expect([table.state.clock.minute, table.view(table.ann).advance]).toEqual([9 * HOUR, { seq }]);
    expect(() => table.act('advanceJourney')).toThrow(/waiting for rolls/);
    expect(answer(1, 1).threadSeq).toBe(seq);
    expect([table.state.clock.minute, table.sheet().harm.sunburn]).toEqual([10 * HOUR, 1]);
    expect(answer(6, 6).details[0]).toBe('Day 1, 10:00, 2 h later. The party covers 2 leagues.');
    expect([table.state.advance, table.state.requests]).toEqual([null, []]);
  });

  test('the recap tells the whole advance, until it is undone', () => {
    const { table, seq, answer } = paused();
    const told = () => recapOf(table).match(/^- The party covers.*/gm);
    answer(6, 6);
    answer(6, 6);
    expect(told()).toEqual(['- The party covers 2 leagues in 2 hours']);
    table.run(table.gm, undo, { seq });
    expect(told()).toBeNull();
  });

  test('the GM can hand one request, or all the rest, to the server', () => {
    const { table } = paused();
    table.run(table.gm, requestsFeature.commands[0], { id: table.state.requests[0].id }, always(4));
    expect([table.sheet().fatigue, table.state.requests.length]).toEqual([1, 1]);
    table.act('finishAdvance', {}, always(4));
    expect([table.sheet().fatigue, table.state.advance, table.state.requests]).toEqual([2, null, []]);
  });

  test('undo takes back the whole advance, and the same hours reuse its dice', () => {
    const { table, before, seq, answer } = paused();
    answer(1, 1);
    table.act('finishAdvance', {}, { faces: [1, 2, 5] });
    const { characters } = table.state;
    expect(table.run(table.gm, undo, { seq }).summary).toMatch(/turns the clock back 2 h, to day 1, 08:00$/);
    expect(table.state).toEqual({ ...before, seq: table.state.seq, hazardDice: table.state.hazardDice });
    table.act('advanceJourney', { minutes: HOUR, askPlayers: true }, always(6));
    table.act('advanceJourney', { minutes: HOUR, askPlayers: true }, always(6));
    expect(table.state.characters).toEqual(characters);
    expect(table.sheet().harm).toMatchObject({ sunburn: 2, blisteredUntil: 10 * HOUR + 5 * DAY });
  });
});
