import { expect, test } from 'vitest';
import { openChronicle } from '../../../../test/support/journey.ts';
import { assessRest } from '../../../features/journey/rest-outlook.ts';
import { rest } from '../../../features/journey/rest-schema.ts';
import { chronicle } from '../game.ts';

const [HOUR, DAY] = [60, 1440];
const outlookOf = (table, input) => assessRest(chronicle, table.state, rest.parse(input));
const worsening = (table, input) =>
  Object.fromEntries(
    outlookOf(table, input)
      .risk.travellers[0].dangers.filter(({ worsens }) => worsens > 0)
      .map(({ name, worsens }) => [name, worsens]),
  );

function inWinter(edits = {}) {
  const table = openChronicle(edits);
  table.act('generateForecast', { climate: 'ARCTIC', season: 'WINTER', days: 60, startNow: true });
  return table;
}

test('a winter of rest harms nobody unless someone says that it is unsheltered', () => {
  const table = inWinter();
  expect(worsening(table, { minutes: 45 * DAY })).toEqual({});
  table.act('passTime', { minutes: 45 * DAY });
  expect(table.sheet()).toMatchObject({ fatigue: 0, harm: { frostbite: 0 } });

  expect(worsening(table, { minutes: 5 * DAY, sheltered: false }).Frostbitten).toBeGreaterThan(0.99);
  table.act('passTime', { minutes: 5 * DAY, sheltered: false });
  expect(table.sheet().harm.frostbite).toBe(3);
});

test('a plan whose camps give no shelter says so for its rests too', () => {
  const table = inWinter();
  table.setOut({ legs: [{ distance: 9 }], shelteredCamps: false });
  expect(worsening(table, { minutes: DAY })).toHaveProperty('Frostbitten');
  expect(worsening(table, { minutes: DAY, sheltered: true })).toEqual({});
});

test('the outlook gives the chance that a wound festers and kills', () => {
  const table = openChronicle({ wounds: 1 });
  expect(worsening(table, { minutes: 7 * DAY - 1 })).toEqual({});
  expect(worsening(table, { minutes: 7 * DAY }).Dead).toBeCloseTo(6 / 36, 12);
});

test('each harm heals, or is tested, on the minute that the outlook gives', () => {
  const table = inWinter({ fatigue: 2, injuries: 1 });
  table.act('setAffliction', { characterId: table.hero, sunburn: 2, frostbite: 2 }, { faces: [5] });
  table.act('passTime', { minutes: HOUR });
  const { mending } = outlookOf(table, { minutes: HOUR });
  const left = {
    'Fatigue is gone': ({ fatigue }) => fatigue,
    'Next test to heal injuries (Endurance at 6)': ({ injuries }) => injuries,
    'Sunburn is gone': ({ harm }) => harm.sunburn,
    'Sunburn stops hindering fighting': ({ harm }) => harm.blisteredUntil,
    'Frostbite is gone': ({ harm }) => harm.frostbite,
  };
  expect(mending).toHaveLength(5);
  for (const [text, leftOf] of Object.entries(left)) {
    const { at } = mending.find((each) => each.text === text);
    table.act('passTime', { minutes: at - 1 - table.state.clock.minute });
    expect(leftOf(table.sheet()), text).toBeTruthy();
    table.act('passTime', { minutes: 1 }, { faces: [6, 6] });
    expect(leftOf(table.sheet()), text).toBeFalsy();
  }
});

test('the outlook says what will not heal this way', () => {
  const table = openChronicle({ fatigue: 1 });
  table.act('setAffliction', { characterId: table.hero, frostbite: 1 });
  expect(outlookOf(table, { minutes: DAY, activity: 'MODERATE' }).mending).toMatchObject([
    { text: 'Fatigue eases only with rest', at: null },
    { text: 'Frostbite heals only in shelter', at: null },
  ]);
});
