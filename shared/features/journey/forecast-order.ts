// A new forecast as it would stand at a table, for making it and for trying it first.
import type { RollDie } from '../../dice/die.ts';
import { generateForecast } from './forecast.ts';
import type { Country } from './prospect.ts';
import type { ForecastOrder } from './schema.ts';
import { forecastAt, forecastDayAt, withWeather, type ForecastDay } from './weather.ts';

/** Lehmer's generator. Weather needs no better, and the browser must get the same as the server. */
export function weatherDie(seed: number): RollDie {
  const modulus = 2 ** 31 - 1;
  let state = ((seed * 1_000_003) % (modulus - 1)) + 1;
  return (sides) => {
    state = (state * 48_271) % modulus;
    return 1 + Math.floor((state / modulus) * sides);
  };
}

export function forecastOf(
  { clock, travelRules }: Country,
  { climate, season, days, startNow }: Omit<ForecastOrder, 'seed'>,
  die: RollDie,
): ForecastDay[] {
  const firstDay = forecastDayAt(clock.minute, travelRules) + (startNow ? 0 : 1);
  return generateForecast({ climate, season, days, firstDay }, die);
}

/** The table as it would be once this forecast was made. */
export function underForecast<Table extends Country>(table: Table, order: ForecastOrder | null): Table {
  if (!order) return table;
  const forecast = forecastOf(table, order, weatherDie(order.seed));
  const weather = forecastAt(forecast, table.clock.minute, table.travelRules);
  return { ...table, forecast, environment: withWeather(table.environment, weather) };
}
