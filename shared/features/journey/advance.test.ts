import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openJourney } from '../../../test/support/journey.ts';
import { commandNamed, openTable } from '../../../test/support/table.ts';
import { GM_VIEWER, viewerOf } from '../../engine/viewer.ts';
import { viewpointOf } from '../../session.ts';
import { undo } from '../undo/commands.ts';
import { setEnvironment } from '../weather/commands.ts';
import { planItinerary } from './itinerary.ts';
import { prospectFor } from './road-ahead.ts';
import { isDriven } from './tables.ts';

const LEGS = [
  { distance: 10, name: 'the ford' },
  { distance: 7, terrain: 'MOUNTAINS', path: 'TRAIL', name: 'the secret pass' },
];

function travelling(plan = {}, more = {}) {
  const table = openJourney('GHOSTBURN');
  table.setOut({ legs: LEGS, ...plan }, more);
  return table;
}

describe('the clock', () => {
  test('advances by an hour, to the next camp, and until something happens', () => {
    const table = travelling();
    const stops = ['TIME_UP', 'NEXT_CAMP', 'SOMETHING_HAPPENS', 'NEXT_CAMP', 'NEXT_CAMP'].map(
      (to) => table.act('advanceJourney', { to }).summary,
    );
    expect(stops).toEqual([
      'Day 1, 09:00, 1 h later. The party covers 1 league.',
      'Day 1, 16:00, 7 h later. The party covers 7 leagues and camps.',
      'Day 2, 10:00, 18 h later. The party covers 2 leagues.',
      'Day 2, 16:00, 6 h later. The party covers 3 leagues and camps.',
      'Day 3, 16:00, 1 day later. The party covers 4 leagues and arrives.',
    ]);
  });

  test('stops at nightfall at sea', () => {
    const table = travelling({ legs: [{ distance: 500, mode: 'SHIP' }] });
    expect(table.act('advanceJourney', { to: 'NEXT_CAMP' }).summary).toContain('Day 1, 20:00');
  });

  test('brings darkness at night, unless the GM turns that off', () => {
    const table = openJourney('GHOSTBURN');
    const after = (hours) => {
      table.act('passTime', { minutes: hours * 60 });
      return table.state.environment.conditions;
    };
    expect([after(11), after(1), after(10)]).toEqual([[], ['DARK'], []]);
    table.act('setTravelRules', { nightfall: false });
    expect(after(16)).toEqual([]);
  });

  test('ends a timed condition on the minute', () => {
    const table = travelling();
    const [define, apply] = ['defineCondition', 'applyCondition'].map(commandNamed);
    table.run(table.gm, define, { name: 'Second wind' });
    table.run(table.gm, apply, { characterIds: [table.hero], name: 'Second wind', minutes: 25 });
    expect(table.act('advanceJourney', { to: 'SOMETHING_HAPPENS' }).summary).toContain('08:25');
    expect(table.character(table.hero).conditions).toEqual([]);
  });

  test('leaves the party where it is while it waits, or while the weather stops all travel', () => {
    const table = travelling();
    table.act('passTime', { minutes: 120 });
    table.run(table.gm, setEnvironment, { conditions: [], travelMultiplier: 0 });
    table.act('advanceJourney', { to: 'NEXT_CAMP' });
    expect([table.state.journey.progress.covered, table.state.clock.minute]).toEqual(['0', 20 * 60]);
    expect(planItinerary(prospectFor(viewpointOf(table.state, GM_VIEWER), null)).arrival).toBeNull();
  });

  test('arrives when the itinerary says, in steps of any size', () => {
    const steps = fc.array(fc.integer({ min: 1, max: 1500 }), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(steps, (minutes) => {
        const table = travelling({ legs: [...LEGS, { distance: 101, unit: 'KILOMETRES', mode: 'GALLOP' }] });
        table.act('generateForecast', { climate: 'COASTAL', season: 'WINTER', days: 3 });
        table.act('editForecast', { day: 2, travelMultiplier: 0.3 });
        const { arrival } = planItinerary(prospectFor(viewpointOf(table.state, GM_VIEWER), null));
        for (let turn = 0; table.state.journey.arrivedAt === null; turn++)
          table.act('advanceJourney', { minutes: 20 + minutes[turn % minutes.length] });
        expect(table.state.journey.arrivedAt).toBe(arrival);
      }),
      { numRuns: 15 },
    );
  });

  test('is undone as a whole', () => {
    const table = travelling();
    table.act('generateForecast', { climate: 'COASTAL', season: 'WINTER' });
    const before = table.state;
    table.run(table.gm, undo, { seq: table.act('advanceJourney', { minutes: 2400 }).seq });
    expect(table.state).toEqual({ ...before, seq: before.seq + 2 });
  });
});

describe('on the way', () => {
  test('the party can camp early, strike camp, and push on past its day', () => {
    const table = travelling();
    table.act('advanceJourney', { minutes: 120 });
    expect(table.act('makeCamp').summary).toBe('The party camps at 2 leagues, until day 2, 08:00');
    expect(table.act('pushOn').summary).toBe('The party strikes camp');
    table.act('advanceJourney', { to: 'NEXT_CAMP' });
    expect(table.act('pushOn').summary).toBe('The party pushes on for 1 h');
    expect(table.act('advanceJourney', { to: 'NEXT_CAMP' }).summary).toContain('Day 1, 17:00');
  });

  test('legs ahead can be edited, and those behind cannot', () => {
    const table = travelling();
    table.act('advanceJourney', { minutes: 27 * 60 });
    const edit = (...legs) => table.act('editJourney', { plan: { ...table.state.journey.plan, legs } });
    expect(() => edit({ distance: 9 }, LEGS[1])).toThrow(/before leg 2 are travelled/);
    expect(() => edit(LEGS[0], { distance: 0.5 })).toThrow(/longer than the 0.5 leagues/);
    edit(LEGS[0], { distance: 3.5, mode: 'TROT' });
    expect(table.act('advanceJourney').summary).toContain('covers 3 leagues and arrives');
  });

  test('bad orders are refused in plain words', () => {
    const table = openJourney('GHOSTBURN');
    const hero = { characterId: table.hero };
    expect(() => table.act('advanceJourney')).toThrow(/No journey is under way/);
    expect(() => table.setOut({ legs: [{ distance: -5 }] })).toThrow(/leg 1 must be more than 0/);
    expect(() => table.setOut({ legs: [{ distance: 1e12 }] })).toThrow(/at most 10,000 leagues/);
    expect(() => table.setOut({ legs: LEGS, party: [] })).toThrow(/party is empty/);
    expect(() => table.setOut({ legs: LEGS, party: [hero, hero] })).toThrow(/in the party twice/);
    expect(() => table.setOut({ legs: LEGS, party: [{ characterId: 'nobody' }] })).toThrow(/not a character/);
    table.setOut({ legs: [{ distance: 1 }] });
    expect(() => table.setOut({ legs: LEGS })).toThrow(/journey is under way/);
    table.act('advanceJourney');
    expect(() => table.act('advanceJourney')).toThrow('This journey ended on day 1, 09:00');
  });
});

describe('weather', () => {
  test('follows the forecast as edited, at dawn and dusk', () => {
    const table = openJourney('GHOSTBURN');
    table.act('generateForecast', { climate: 'TEMPERATE', season: 'SPRING' });
    table.act('editForecast', {
      day: 2,
      conditions: ['FOGGY'],
      temperature: 'HARSH_HEAT',
      nightTemperature: 'HARSH_COLD',
    });
    expect(table.act('passTime', { minutes: 9999, stopEarly: true }).summary).toContain('Day 2, 06:00');
    expect(table.view(table.ann).environment).toMatchObject({
      conditions: ['FOGGY'],
      temperature: 'HARSH_HEAT',
    });
    expect(table.act('passTime', { minutes: 14 * 60 }).environment).toMatchObject({
      conditions: ['FOGGY', 'DARK'],
      temperature: 'HARSH_COLD',
    });
  });

  test('is saved as a preset and set from it', () => {
    const table = openJourney('GHOSTBURN');
    const environment = {
      conditions: ['WINDY'],
      temperature: 'EXTREME_HEAT',
      sheltered: false,
      travelMultiplier: 0.5,
    };
    const [presetId] = table.act('saveWeatherPreset', { name: 'Sandstorm', environment }).addedIds;
    expect(table.act('applyWeatherPreset', { presetId })).toMatchObject({
      __typename: 'EnvironmentChange',
      environment,
    });
    table.act('deleteWeatherPreset', { presetId });
    expect(table.state.weatherPresets).toEqual([]);
  });
});

test('what players get does not depend on a hidden road or on the forecast', () => {
  const seenWith = (secretLegs, distance, temperature) => {
    const table = travelling(
      { legs: [{ distance, name: `${distance} on` }, ...secretLegs] },
      { hideRoad: true },
    );
    table.act('generateForecast', { climate: 'ARCTIC', season: 'WINTER' });
    table.act('editForecast', { day: 3, temperature });
    table.act('advanceJourney', { minutes: 26 * 60 });
    table.act('editJourney', { plan: { ...table.state.journey.plan, legs: [{ distance: distance + 1 }] } });
    expect(prospectFor(viewpointOf(table.state, viewerOf(table.state, table.ann)), null)).toBeNull();
    return [table.view(table.ann), table.log(table.ann)];
  };
  expect(seenWith(LEGS, 20, 'MILD')).toEqual(seenWith([], 900, 'EXTREME_HEAT'));
});

test.each(['GHOSTBURN', 'CHRONICLE'])("the %s demo's journey can be travelled to its end", (game) => {
  const table = openTable(game);
  table.run(table.gm, commandNamed('loadDemo'));
  const driven = table.state.journey.plan.legs.some(({ mode }) => isDriven(mode));
  expect(driven).toBe(game === 'GHOSTBURN');
  table.run(table.gm, commandNamed('advanceJourney'), { minutes: 30 * 24 * 60 });
  expect(table.state.journey.arrivedAt).not.toBeNull();
});
