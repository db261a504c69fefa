import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatMoment, formatTime } from '../clock/time.ts';
import { completePlan, DEFAULT_TRAVEL_RULES, SETTING_OUT } from './defaults.ts';
import { legSpeeds, planItinerary } from './itinerary.ts';
import { nextStretch, toPosition, toProgress } from './march.ts';
import { measureRoute } from './route.ts';
import { BURDENS, PATHS, TERRAINS, TRAVEL_MODES } from './tables.ts';
import { DISTANCE_UNITS } from './units.ts';
import { FAIR_WEATHER } from './weather.ts';

const routeOf = (sketch) =>
  measureRoute(completePlan({ party: [{ characterId: 'a' }], ...sketch }), DEFAULT_TRAVEL_RULES);
const plan = (sketch, { now = 480, forecast = [] } = {}) =>
  planItinerary({
    route: routeOf(sketch),
    position: toPosition(SETTING_OUT),
    now,
    outlook: { weather: FAIR_WEATHER, forecast },
  });
const marches = (day) =>
  day.marches.map((m) => `${formatTime(m.from)} ${m.mode}${m.forced ? '!' : ''} ${m.leagues}`);

describe('an itinerary', () => {
  test('marches eight hours a day and camps until morning', () => {
    const { days, arrival, camps } = plan({ legs: [{ distance: 20 }] });
    expect(days.map((day) => day.leagues)).toEqual([8, 8, 4]);
    expect(days[0].camp).toEqual({ from: 16 * 60, until: 32 * 60, at: 8 });
    expect([formatMoment(arrival), camps]).toEqual(['day 3, 12:00', 2]);
  });

  test('makes no camp on arriving with the last minute of the day', () => {
    expect(plan({ legs: [{ distance: 8 }] })).toMatchObject({ camps: 0, arrival: 16 * 60 });
  });

  test.each([
    ['GALLOP', ['08:00 GALLOP 10', '09:00 CANTER 24', '13:00 TROT 9']],
    ['RUNNING', ['08:00 RUNNING 2', '09:00 HUSTLING 6', '13:00 WALKING 3']],
  ])('drops from %s as each pace is used up, and starts afresh next day', (mode, expected) => {
    const { days, forcedHours } = plan({ legs: [{ distance: 200, mode }] });
    expect([marches(days[0]), marches(days[1]), forcedHours]).toEqual([expected, expected, 0]);
  });

  test('counts each whole hour past a pace or day limit', () => {
    const held = plan({ legs: [{ distance: 39, mode: 'CANTER' }], holdPace: true });
    expect([marches(held.days[0]), held.forcedHours]).toEqual([['08:00 CANTER 24', '12:00 CANTER! 15'], 2]);
    expect(plan({ legs: [{ distance: 22 }], hoursPerDay: 11 }).days.map((day) => day.forcedHours)).toEqual([
      3, 3,
    ]);
  });

  test('sails day and night, and waits for morning after a night landing', () => {
    const { days, arrival } = plan({ legs: [{ distance: 168, mode: 'SHIP' }, { distance: 1 }] });
    expect(days.map((day) => day.leagues)).toEqual([64, 96, 9]);
    expect(formatMoment(arrival)).toBe('day 3, 09:00');
  });

  test('rests a full night after a late start', () => {
    const { days } = plan({ legs: [{ distance: 20 }] }, { now: 22 * 60 });
    expect(formatMoment(days[1].marches[1].from)).toBe('day 2, 14:00');
  });

  test('goes at the pace of the slowest, who alone is limited by it', () => {
    const party = [{ characterId: 'rider' }, { characterId: 'porter', mode: 'HUSTLING', burden: 'HEAVY' }];
    const sketch = {
      party,
      legs: [
        { distance: 30, mode: 'GALLOP' },
        { distance: 3, mode: 'BOAT' },
      ],
    };
    expect(legSpeeds(routeOf(sketch))).toMatchObject([
      { leaguesPerHour: 0.75, slowestId: 'porter' },
      { leaguesPerHour: 1.5, slowestId: null },
    ]);
    const held = nextStretch(
      routeOf({ ...sketch, holdPace: true }),
      { ...toPosition(SETTING_OUT), paces: [{ mode: 'HUSTLING', minutes: 240 }] },
      0,
      60,
      1,
    );
    expect(held.straining).toEqual([false, true]);
  });

  test('is slowed by the multiplier in the forecast, on its day', () => {
    const forecast = [0.5, 1].map((travelMultiplier, index) => ({
      ...FAIR_WEATHER,
      day: index + 2,
      nightTemperature: 'MILD',
      travelMultiplier,
    }));
    expect(plan({ legs: [{ distance: 24 }] }, { forecast }).days.map((day) => day.leagues)).toEqual([
      8, 4, 8, 4,
    ]);
  });

  test('stays finite when every leg adds digits to the exact distance', () => {
    const forecast = Array.from({ length: 366 }, (_, index) => ({
      ...FAIR_WEATHER,
      day: index + 1,
      nightTemperature: 'MILD',
      travelMultiplier: 0.700001 + index / 997,
    }));
    const { days } = plan({ legs: Array(300).fill({ distance: 7.1 }) }, { forecast });
    expect(days.reduce((sum, day) => sum + day.leagues, 0)).toBeCloseTo(2130, 6);
  });

  test('loses no time between legs', () => {
    const legs = Array.from({ length: 500 }, () => ({ distance: 0.01 }));
    expect(plan({ legs }).arrival).toBe(480 + 300);
  });

  test.each([
    [{ legs: [{ distance: 1 }], party: [] }, /party is empty/],
    [{ legs: [] }, /no legs/],
    [{ legs: [{ distance: 1 }, { distance: -1 }] }, /leg 2 must be more than 0/],
    [{ legs: Array(501).fill({ distance: 1 }) }, /at most 500 legs/],
    [{ legs: [{ distance: 10_000, terrain: 'WETLANDS', path: 'TRACKLESS' }] }, /at most 3650 days/],
  ])('refuses a bad plan %#', (sketch, message) => expect(() => plan(sketch)).toThrow(message));
});

test('many small steps land where one big step does', () => {
  const leg = fc.record({
    distance: fc.integer({ min: 1, max: 3000 }).map((hundredths) => hundredths / 100),
    unit: fc.constantFrom(...DISTANCE_UNITS),
    mode: fc.constantFrom(...TRAVEL_MODES),
    terrain: fc.constantFrom(...TERRAINS),
    path: fc.constantFrom(...PATHS),
    burden: fc.constantFrom(...BURDENS),
    wind: fc.constantFrom(1, 0.35),
  });
  const sketch = fc.record({
    legs: fc.array(leg, { minLength: 1, maxLength: 8 }),
    hoursPerDay: fc.integer({ min: 1, max: 20 }),
    setOutHour: fc.integer({ min: 0, max: 23 }),
    holdPace: fc.boolean(),
  });
  const steps = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1, maxLength: 60, size: 'max' });
  const walk = (route, minutes, multiplier) => {
    let [progress, now, until] = [SETTING_OUT, 480, 480];
    for (const step of minutes) {
      for (until += step; now < until;) {
        const stretch = nextStretch(route, toPosition(progress), now, until, multiplier);
        if (!stretch) break;
        [progress, now] = [toProgress(stretch.position), stretch.to];
      }
    }
    return { progress, now };
  };
  fc.assert(
    fc.property(sketch, steps, fc.constantFrom(1, 0.7), (sketch, steps, multiplier) => {
      const route = routeOf(sketch);
      const whole = steps.reduce((sum, step) => sum + step);
      expect(walk(route, steps, multiplier)).toEqual(walk(route, [whole], multiplier));
    }),
    { numRuns: 300 },
  );
});
