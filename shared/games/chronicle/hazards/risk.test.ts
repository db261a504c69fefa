import { expect, test } from 'vitest';
import { openChronicle } from '../../../../test/support/journey.ts';
import { seededDie } from '../../../../test/support/seeded-die.ts';
import { applyEvent } from '../../../engine/apply.ts';
import { GM_VIEWER } from '../../../engine/viewer.ts';
import { assessRisk } from '../../../features/journey/risk.ts';
import { prospectFor } from '../../../features/journey/road-ahead.ts';
import { decide, viewpointOf } from '../../../session.ts';
import { chronicle } from '../game.ts';

function riskAt({ state }) {
  const [{ dangers }] = assessRisk(
    chronicle,
    state,
    prospectFor(viewpointOf(state, GM_VIEWER), null),
  ).travellers;
  return Object.fromEntries(dangers.map(({ name, chance }) => [name, chance]));
}

const RUNS = 1000;

/** Plays the journey to its end many times over, and checks each chance to within four standard errors. */
function expectPlayToAgree(table, happened) {
  const die = seededDie(11);
  const runs = Array.from({ length: RUNS }, () => {
    const context = { seatId: table.gm, now: 0, die, randomId: () => 'new', thread: [] };
    const event = decide(table.state, table.command('advanceJourney'), { minutes: 99_999 }, context);
    return { event, sheet: applyEvent(table.state, event).characters[0].sheet };
  });
  const risk = riskAt(table);
  for (const [name, holds] of Object.entries(happened)) {
    const chance = risk[name];
    expect(chance, name).toBeGreaterThan(0.05);
    expect(chance, name).toBeLessThan(0.95);
    const error = Math.abs(runs.filter(holds).length / RUNS - chance);
    expect(error, name).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / RUNS));
  }
}

const hardy = { abilities: [{ name: 'Endurance', rank: 3, specialties: [{ name: 'Stamina', rank: 1 }] }] };

test('one hour of extreme heat on 2D has the odds of one test', () => {
  const table = openChronicle();
  table.weather({ temperature: 'EXTREME_HEAT' });
  table.setOut({ legs: [{ distance: 1 }] });
  expect(riskAt(table)).toEqual({
    Fatigued: expect.closeTo(26 / 36, 12),
    Sunburnt: expect.closeTo(6 / 36, 12),
    Frostbitten: 0,
  });
});

test('the real procedure agrees, through hot days and freezing nights', () => {
  const table = openChronicle(hardy);
  table.act('generateForecast', { climate: 'DESERT', season: 'SPRING', days: 2, startNow: true });
  table.act('editForecast', { day: 1, temperature: 'EXTREME_HEAT', nightTemperature: 'HARSH_COLD' });
  table.act('editForecast', { day: 2, temperature: 'EXTREME_COLD', travelMultiplier: 0.5 });
  table.setOut({ legs: [{ distance: 10 }], shelteredCamps: false });
  expectPlayToAgree(table, {
    Fatigued: ({ sheet }) => sheet.fatigue > 0,
    Sunburnt: ({ sheet }) => sheet.harm.sunburn > 0,
    Frostbitten: ({ sheet }) => sheet.harm.frostbite > 0,
  });
});

test('the real procedure agrees on the chance that a forced march is cut short', () => {
  const table = openChronicle(hardy);
  table.setOut({ legs: [{ distance: 20 }], hoursPerDay: 13 });
  expectPlayToAgree(table, {
    'Forces a halt': ({ event }) => event.facts.some(({ type }) => type === 'travellerSpent'),
  });
});

test('one hour of running on 2D has the odds of one test', () => {
  const table = openChronicle();
  table.setOut({ legs: [{ distance: 2, mode: 'RUNNING' }] });
  expect(riskAt(table)).toMatchObject({
    Injured: expect.closeTo(20 / 36, 12),
    Wounded: expect.closeTo(6 / 36, 12),
  });
});

test('the real procedure agrees on nine days of running, with the recoveries between', () => {
  const table = openChronicle({ ...hardy, injuries: 1 });
  table.act('passTime', { minutes: 60, activity: 'STRENUOUS' });
  table.act('setTravelRules', { sprintHours: 2, dayHours: 2 });
  table.setOut({ legs: [{ distance: 36, mode: 'RUNNING' }] });
  expectPlayToAgree(table, {
    Injured: ({ sheet }) => sheet.injuries > 0,
    Wounded: ({ sheet }) => sheet.wounds > 0,
    Dead: ({ sheet }) => sheet.wounds >= 3,
  });
});

test("a healer's odds count in place of the patient's", () => {
  const table = openChronicle({ injuries: 1 });
  const healerId = table.add(table.ann, { name: 'Sela' });
  table.act('editChronicleSheet', { characterId: healerId, abilities: [{ name: 'Healing', rank: 3 }] });
  table.act('setHealer', { characterId: table.hero, healerId });
  table.setOut({ legs: [{ distance: 9 }] });
  expect(riskAt(table).Injured).toBeCloseTo(56 / 216, 12);
});

test('a risk with too many outcomes is refused', () => {
  const table = openChronicle({ abilities: [{ name: 'Endurance', rank: 6 }] });
  table.weather({ temperature: 'EXTREME_HEAT' });
  table.setOut({ legs: [{ distance: 4000, mode: 'RUNNING' }], holdPace: true });
  expect(() => riskAt(table)).toThrow(/too many ways/);
});

test('a near certainty is not shown as certain', () => {
  const table = openChronicle();
  table.weather({ temperature: 'EXTREME_HEAT' });
  table.setOut({ legs: [{ distance: 4000 }] });
  expect(riskAt(table).Sunburnt).toBeGreaterThan(0.999);
  expect(riskAt(table).Sunburnt).toBeLessThan(1);
});
