import type { Draft } from '../../engine/draft.ts';
import { completePlan, type Sketch } from './defaults.ts';
import { generateForecast, type Climate, type Season } from './forecast.ts';
import { setOut } from './road.ts';
import { toLeagues } from './units.ts';
import { forecastDayAt } from './weather.ts';

export interface DemoJourney extends Pick<Sketch, 'name' | 'legs'> {
  /** How much of the first leg lies behind the party, in that leg's unit. */
  covered: number;
  climate: Climate;
  season: Season;
}

/** Puts these characters a little way along their game's demo journey, with a forecast for the rest. */
export function startDemoJourney(draft: Draft, characterIds: readonly string[]): void {
  if (characterIds.length === 0 || !draft.game.demoJourney) return;
  const { covered, climate, season, ...route } = draft.game.demoJourney;
  const plan = completePlan({ ...route, party: characterIds.map((characterId) => ({ characterId })) });
  const journey = setOut(draft, plan, false);
  const leagues = toLeagues(covered, plan.legs[0]?.unit ?? 'LEAGUES').toFraction();
  draft.set('journey', { ...journey, progress: { ...journey.progress, covered: leagues } });
  const firstDay = forecastDayAt(draft.state.clock.minute, draft.state.travelRules) + 1;
  draft.set('forecastSource', { climate, season });
  draft.set('forecast', generateForecast({ climate, season, firstDay, days: 14 }, draft.surroundings.die));
}
