import { expect, test } from 'vitest';
import { seededDie } from '../../../test/support/seeded-die.ts';
import { TEMPERATURES } from '../weather/vocabulary.ts';
import { CLIMATE_TABLE, CLIMATES, generateForecast, SEASONS } from './forecast.ts';
import { forecastAt, nextWeatherChange } from './weather.ts';

const forecast = (climate, season, days = 2000) =>
  generateForecast({ climate, season, firstDay: 3, days }, seededDie(7));
const share = (days, holds) => days.filter(holds).length / days.length;
const rainy = (day) => day.conditions.includes('RAINING');

test.each(CLIMATES)('%s days follow from the last, and rain as often as the table says', (climate) => {
  for (const season of SEASONS) {
    const days = forecast(climate, season);
    const bands = days.map((day) => TEMPERATURES.indexOf(day.temperature));
    expect(Math.max(...bands.slice(1).map((band, index) => Math.abs(band - bands[index])))).toBeLessThan(2);
    expect(share(days, rainy)).toBeCloseTo(CLIMATE_TABLE[climate].rain[season] / 100, 1);
    expect(days.every((day, index) => day.day === index + 3 && day.travelMultiplier === 1)).toBe(true);
  }
});

test('rain comes in spells', () => {
  const days = forecast('TEMPERATE', 'SPRING');
  const afterRain = days.slice(1).filter((_, index) => rainy(days[index]));
  expect(share(afterRain, rainy)).toBeGreaterThan(share(days, rainy) + 0.2);
});

test('deserts burn in summer and the arctic freezes in winter', () => {
  expect(share(forecast('DESERT', 'SUMMER'), (day) => day.temperature.endsWith('HEAT'))).toBeGreaterThan(
    0.99,
  );
  expect(share(forecast('ARCTIC', 'WINTER'), (day) => day.temperature.endsWith('COLD'))).toBe(1);
});

test('a day holds from dawn to dawn, and cools at dusk', () => {
  const daylight = { dawnHour: 6, duskHour: 20 };
  const days = [{ day: 1, conditions: [], temperature: 'HARSH_HEAT', nightTemperature: 'MILD' }];
  const temperatures = [5, 6, 19, 20, 29, 30].map(
    (hour) => forecastAt(days, hour * 60, daylight)?.temperature,
  );
  expect(temperatures).toEqual([undefined, 'HARSH_HEAT', 'HARSH_HEAT', 'MILD', 'MILD', undefined]);
  expect([0, 360, 1200].map((now) => nextWeatherChange(days, now, daylight))).toEqual([360, 1200, Infinity]);
});
