import { describe, expect, test } from 'vitest';
import { speedFactors, speedOf, travel } from './speed.ts';
import { formatDistance, toLeagues } from './units.ts';

const going = (changes) => ({ mode: 'WALKING', terrain: 'PLAINS', path: 'ROAD', burden: 'NONE', ...changes });
const speed = (changes, weather?) => speedOf(going(changes), weather).toFraction();

describe('speed', () => {
  test.each([
    ['WALKING', '1'],
    ['HUSTLING', '3/2'],
    ['RUNNING', '2'],
    ['TROT', '3'],
    ['CANTER', '6'],
    ['GALLOP', '10'],
    ['BOAT', '3/2'],
    ['SHIP', '4'],
  ])('%s is %s leagues an hour', (mode, expected) => expect(speed({ mode })).toBe(expected));

  test.each([
    ['PLAINS', '1', '1', '1'],
    ['DESERT', '1/2', '3/4', '1'],
    ['HILLS', '1/2', '3/4', '1'],
    ['MOUNTAINS', '1/4', '1/2', '3/4'],
    ['WETLANDS', '1/4', '1/2', '3/4'],
    ['LIGHT_WOODS', '1/2', '3/4', '1'],
    ['DENSE_WOODS', '1/4', '1/2', '3/4'],
  ])('%s multiplies by %s, %s and %s', (terrain, ...expected) => {
    expect(['TRACKLESS', 'TRAIL', 'ROAD'].map((path) => speed({ terrain, path }))).toEqual(expected);
  });

  test('burdens multiply by 3/4 and 1/2', () => {
    expect([speed({ burden: 'MODERATE' }), speed({ burden: 'HEAVY' })]).toEqual(['3/4', '1/2']);
  });

  test('boats and ships ignore terrain and burden, and only ships feel the wind', () => {
    const rough = { terrain: 'WETLANDS', path: 'TRACKLESS', burden: 'HEAVY', wind: 0.3 };
    expect([speed({ ...rough, mode: 'BOAT' }), speed({ ...rough, mode: 'SHIP' })]).toEqual(['3/2', '6/5']);
  });

  test('a laden trot on a hill trail covers 13.5 leagues in a day', () => {
    const laden = going({ mode: 'TROT', terrain: 'HILLS', path: 'TRAIL', burden: 'MODERATE' });
    expect(travel(13.5, laden)).toMatchObject({ leaguesPerHour: 1.6875, hours: 8 });
    expect(speedFactors(laden, 0.1)).toEqual([
      { source: 'Trot', value: 3 },
      { source: 'Hills, trail', value: 0.75 },
      { source: 'Moderate burden', value: 0.75 },
      { source: 'Weather', value: 0.1 },
    ]);
    expect(speedOf(laden, 0.1).toFraction()).toBe('27/160');
  });
});

describe('distances', () => {
  test('convert exactly', () => {
    expect(toLeagues(40.5, 'MILES').toFraction()).toBe('27/2');
    expect(toLeagues(4.828032, 'KILOMETRES').toFraction()).toBe('1');
    expect(toLeagues(0.1, 'LEAGUES').toFraction()).toBe('1/10');
    expect([formatDistance(1), formatDistance(13.5, 'MILES')]).toEqual(['1 league', '40.5 miles']);
  });

  test.each([0, -3, NaN, Infinity, 30_000.1])('%s miles is refused', (miles) => {
    expect(() => toLeagues(miles, 'MILES')).toThrow(/more than 0|at most 30,000 miles/);
  });
});

test('a vehicle is marked as a house rule, and is slowed off the road even on plains', () => {
  const going = { mode: 'CAR', terrain: 'PLAINS', path: 'TRAIL', burden: 'NONE' };
  expect(travel(33, going)).toEqual({
    leaguesPerHour: 8.25,
    hours: 4,
    factors: [
      { source: 'Car (house rule)', value: 16.5 },
      { source: 'Plains, trail', value: 1 },
      { source: 'Off the road', value: 0.5 },
    ],
  });
});
