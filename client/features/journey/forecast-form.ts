import type { SessionView } from '../../../shared/engine/state.ts';
import type { Climate } from '../../../shared/features/journey/forecast.ts';
import type { ForecastOrder } from '../../../shared/features/journey/schema.ts';

/** A forecast that is being chosen. With no climate, there is none yet. */
export type ForecastForm = Omit<ForecastOrder, 'climate'> & { climate: Climate | null };

/** It opens on the season of the table's latest forecast. */
export const forecastForm = ({ forecastSource }: SessionView, climate: Climate | null): ForecastForm => ({
  climate,
  season: forecastSource?.season ?? 'SUMMER',
  days: 30,
  startNow: true,
  seed: 0,
});

export const orderOf = ({ climate, ...form }: ForecastForm): ForecastOrder | null =>
  climate && { climate, ...form };
