import { describe, expect, test } from 'vitest';
import { openChronicle } from '../../../test/support/journey.ts';
import { recapOf } from '../../../test/support/recap.ts';
import { commandNamed, eventSchemaOf } from '../../../test/support/table.ts';
import { chronicle } from '../../games/chronicle/game.ts';
import { DAY, HOUR } from '../clock/time.ts';
import { accountOf, isAdvanceStep } from './account.ts';

const always = (face) => ({ faces: Array(2000).fill(face) });
const run = (table, name, input, seatId = table.gm, dice = {}) =>
  table.run(seatId, commandNamed(name), input, dice);
const accountFor = (table, entries) => accountOf(entries, chronicle, table.state.characters);

describe('45 days of a northern winter', () => {
  const table = openChronicle();
  const guide = table.add(table.gm, { name: 'Guide', npc: true });
  const spy = table.add(table.gm, { name: 'Spy', npc: true, hidden: true });
  const legs = ['the ford', 'the tower', 'the pass', 'the lake', 'the end'].map((name, place) => ({
    name,
    distance: place < 4 ? 20 : 900,
  }));
  const party = [table.hero, guide, spy].map((characterId) => ({ characterId }));
  table.setOut({ party, legs }, { forecast: { climate: 'ARCTIC', season: 'WINTER', days: 60, seed: 1 } });
  const entry = table.act('advanceJourney', { minutes: 45 * DAY });
  const event = table.events.at(-1);
  const tests = table.testsOf(entry);

  test('read as a few lines on the road, and a few for each traveller', () => {
    const { summary, road, travellers } = accountFor(table, [entry]);
    expect([summary, ...road, ...travellers.flatMap(({ lines }) => lines)]).toEqual([
      entry.summary,
      ...entry.details.map((line) => line.replace('Weather:', 'Weather now:')),
    ]);
    expect(road.length).toBeLessThanOrEqual(5);
    expect(road[1]).toMatch(/^The party passes the ford \(day \d+\), the tower .* and the pass \(day \d+\)$/);
    expect(travellers.map(({ id, lines }) => [id, lines.length <= 3])).toEqual(
      party.map(({ characterId }) => [characterId, true]),
    );
  });

  test('count every test, and every point gained and healed', () => {
    const own = tests.filter(({ characterId }) => characterId === table.hero);
    const passed = own.filter(({ outcome }) => outcome.degrees > 0).length;
    expect(own.length).toBeGreaterThan(100);
    expect(entry.details).toContain(`Maerys passes ${passed} of ${own.length} tests against the cold`);
    const [fatigue] = entry.facts.find(({ type }) => type === 'talliesChanged').tolls;
    expect(fatigue).toMatchObject({ name: 'fatigue', before: 0, after: table.sheet().fatigue, worst: 2 });
    expect(fatigue.gained).toBeGreaterThan(45);
  });

  test('keep their tests as short rows, which no screen is sent', () => {
    expect(JSON.stringify(event.facts).length / tests.length).toBeLessThan(35);
    expect(JSON.stringify(entry.facts).length).toBeLessThan(5000);
    expect(eventSchemaOf(chronicle).parse(event).facts).toEqual(event.facts);
  });

  test("show a player neither a hidden traveller nor an NPC's numbers", () => {
    const seen = table.entryFor(table.ann, event);
    expect(JSON.stringify(seen)).not.toMatch(new RegExp(`Spy|${spy}`));
    expect(seen.facts.filter(({ character }) => character?.id === guide).map(({ type }) => type)).toEqual([
      'afflictionsChanged',
    ]);
    expect(table.testsOf(entry, table.ann)).toEqual(
      tests.filter(({ characterId }) => characterId === table.hero),
    );
  });

  test('are retold with no clock readings', () => {
    const recap = recapOf(table, entry.seq - 1);
    expect(recap).toMatch(/The party covers [\d.]+ leagues in 45 days, through .*days of extreme cold/);
    expect(recap).toContain('Maerys and Guide are left with frostbite 3');
    expect(recap).not.toMatch(/\d\d:\d\d/);
  });
});

test('a test on request has its dice, and says which were dropped', () => {
  const table = openChronicle({
    fatigue: 1,
    abilities: [{ name: 'Endurance', specialties: [{ name: 'Stamina' }] }],
  });
  table.weather({ temperature: 'EXTREME_COLD' });
  const entry = table.act('passTime', { minutes: HOUR, activity: 'MODERATE' }, { faces: [5, 2, 6] });
  expect(table.testsOf(entry)).toMatchObject([
    {
      minute: 9 * HOUR,
      label: 'enduring the cold',
      causes: expect.arrayContaining([{ source: '1 fatigue', effect: '−1 to the result' }]),
      faces: [5, 2, 6],
      kept: [true, false, true],
      total: 10,
      outcome: { degrees: 1 },
    },
  ]);
});

test('a death on the way is told with its day', () => {
  const table = openChronicle({ wounds: 1 });
  const { facts, summary, details } = table.act('passTime', { minutes: 20 * DAY }, always(1));
  expect(facts.at(-1)).toMatchObject({ type: 'defeated', downfall: 'DEAD', minute: 7 * DAY + 8 * HOUR });
  expect(details.at(-1)).toContain('day 8');
  expect(summary).toMatch(/later\. Maerys has died\.$/);
  expect(recapOf(table)).toMatch(/- Maerys is dead$/);
});

test('the summary names no hidden traveller who dies', () => {
  const table = openChronicle();
  const spy = table.add(table.gm, { name: 'Spy', npc: true, hidden: true });
  run(table, 'editChronicleSheet', { characterId: spy, wounds: 1 });
  table.setOut({
    party: [table.hero, spy].map((characterId) => ({ characterId })),
    legs: [{ distance: 900 }],
  });
  const { details } = table.act('advanceJourney', { minutes: 20 * DAY }, always(1));
  expect(details.join()).toContain('Spy is dead');
  const seen = table.log(table.ann).at(-1);
  expect(seen.summary).toMatch(/The party covers/);
  expect(JSON.stringify(seen)).not.toContain('Spy');
});

test('a recap counts injuries', () => {
  const table = openChronicle({ injuries: 1 });
  table.act('passTime', { minutes: DAY, activity: 'STRENUOUS' }, always(1));
  expect(recapOf(table)).toContain('Maerys is left with 2 injuries');
});

describe('an advance that waits for rolls', () => {
  const FACES = [
    [1, 1],
    [6, 6],
    [4, 4],
  ];

  function setOut() {
    const table = openChronicle();
    table.weather({ temperature: 'EXTREME_COLD' });
    table.setOut(
      {
        legs: [
          { distance: 1, name: 'the ford' },
          { distance: 2, name: 'Home' },
        ],
      },
      { hideRoad: true },
    );
    return table;
  }
  const answer = (table, faces) =>
    run(
      table,
      'rollChronicleTest',
      { characterId: table.hero, answering: table.state.requests[0].id },
      table.ann,
      { faces },
    );

  test('reads as the same advance does without waiting, over a hidden road and up to its arrival', () => {
    const [paused, unbroken] = [setOut(), setOut()];
    const whole = unbroken.act('advanceJourney', { minutes: DAY }, { faces: FACES.flat() });
    const began = paused.act('advanceJourney', { minutes: DAY, askPlayers: true });
    const thread = [began, ...FACES.map((faces) => answer(paused, faces))];
    expect(thread.map(isAdvanceStep)).toEqual([true, true, true, true]);
    expect(whole.summary).toBe('Day 1, 11:00, 3 h later. The party covers 3 leagues and arrives.');
    expect(accountFor(paused, thread)).toEqual(accountFor(unbroken, [whole]));
    expect(paused.state.characters).toEqual(unbroken.state.characters);
  });

  test('does not refuse a roll because the test after it cannot be made', () => {
    const table = setOut();
    const sela = table.add(table.gm, { name: 'Sela', npc: true });
    const { plan } = table.state.journey;
    table.act('editJourney', { plan: { ...plan, party: [...plan.party, { characterId: sela }] } });
    table.act('advanceJourney', { minutes: DAY, askPlayers: true });
    const rules = Array(3).fill({ kind: 'TEST_DICE', amount: 50 });
    run(table, 'defineCondition', { name: 'Mighty', rules });
    run(table, 'applyCondition', { name: 'Mighty', characterIds: [sela] });
    answer(table, [6, 6]);
    expect(table.log(table.gm).at(-1).details.at(-1)).toMatch(/^Sela's test on day 1, 10:00 is skipped/);
    answer(table, [6, 6]);
    expect(table.state.advance).toBeNull();
  });
});

test('a hidden healer is none to the player, who may still name another', () => {
  const table = openChronicle({ injuries: 1 });
  const healerId = table.add(table.gm, { name: 'Spy', npc: true, hidden: true });
  table.act('setHealer', { characterId: table.hero, healerId });
  table.act('passTime', { minutes: DAY });
  expect(JSON.stringify([table.view(table.ann), table.log(table.ann)])).not.toMatch(
    new RegExp(`Spy|${healerId}`),
  );
  run(table, 'setHealer', { characterId: table.hero }, table.ann);
  expect(table.sheet().harm.healerId).toBeNull();
});
