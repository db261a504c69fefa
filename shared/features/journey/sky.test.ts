import { expect, test } from 'vitest';
import { openJourney } from '../../../test/support/journey.ts';
import { undo } from '../undo/commands.ts';
import { underForecast } from './forecast-order.ts';

const HOUR = 60;

test('moving dusk or dawn past the present hour changes the light and the cold at once', () => {
  const table = openJourney('GHOSTBURN');
  table.act('generateForecast', { climate: 'DESERT', season: 'SPRING', startNow: true });
  table.act('editForecast', { day: 1, conditions: [], temperature: 'MILD', nightTemperature: 'HARSH_COLD' });
  table.act('passTime', { minutes: 11 * HOUR });
  const under = (rules) => table.act('setTravelRules', rules) && table.state.environment;
  expect(under({ duskHour: 17 })).toMatchObject({ conditions: ['DARK'], temperature: 'HARSH_COLD' });
  expect(under({ duskHour: 21 })).toMatchObject({ conditions: [], temperature: 'MILD' });
  table.act('clearForecast');
  table.act('passTime', { minutes: 10 * HOUR });
  expect(under({ dawnHour: 4 }).conditions).toEqual([]);
  table.act('editEnvironment', { add: ['DARK'] });
  expect(under({ dayHours: 9 }).conditions).toEqual(['DARK']);
});

test('a change of travel rules is told in words', () => {
  expect(openJourney('GHOSTBURN').act('setTravelRules', { askPlayers: true, duskHour: 17 }).summary).toBe(
    'Travel rules: night falls at 17:00; players roll as time passes',
  );
});

test('edits of the weather and of a forecast day leave what they do not name', () => {
  const table = openJourney('GHOSTBURN');
  for (const edits of [
    { add: ['WINDY', 'FOGGY'] },
    { temperature: 'HARSH_COLD' },
    { add: ['RAINING'] },
    { remove: ['FOGGY'] },
  ])
    table.act('editEnvironment', edits);
  expect(table.state.environment).toMatchObject({
    conditions: ['RAINING', 'WINDY'],
    temperature: 'HARSH_COLD',
  });
  expect(() => table.act('editEnvironment', { add: ['WINDY'] })).toThrow('The weather is already like that.');

  table.act('generateForecast', { climate: 'DESERT', season: 'SPRING' });
  for (const edits of [
    { conditions: ['FOGGY'] },
    { add: ['WINDY'] },
    { add: ['RAINING'], remove: ['FOGGY'] },
  ])
    table.act('editForecast', { day: 2, ...edits });
  expect(table.state.forecast[0].conditions).toEqual(['RAINING', 'WINDY']);
});

test('a forecast ordered with a journey is the one that was tried, and is undone with it', () => {
  const table = openJourney('GHOSTBURN');
  const before = table.state;
  const order = { climate: 'ARCTIC', season: 'WINTER', days: 9, startNow: true, seed: 2 ** 31 - 1 } as const;
  const { forecast, environment } = underForecast(before, order);
  expect(forecast).not.toEqual(underForecast(before, { ...order, seed: 0 }).forecast);
  const { seq } = table.setOut({ legs: [{ distance: 9 }] }, { forecast: order });
  expect(table.state).toMatchObject({ seq: before.seq + 1, forecast, environment });
  expect(table.view(table.gm).forecastSource).toEqual({ climate: 'ARCTIC', season: 'WINTER' });
  expect(JSON.stringify([table.view(table.ann), table.log(table.ann)])).not.toMatch(/arctic|winter/i);
  table.run(table.gm, undo, { seq });
  expect(table.state).toEqual({ ...before, seq: before.seq + 2 });
});
