import type { Game } from '../../engine/game.ts';
import type { SessionState } from '../../engine/state.ts';
import { limitedEffort } from './effort.ts';
import { liveThrough, type Lived } from './lives.ts';
import { halt } from './march.ts';
import type { RestOutlook } from './outcome-schema.ts';
import { prospectOf, underWay } from './prospect.ts';
import type { Rest } from './rest-schema.ts';
import { FORECAST_HOLDS, requireFewDays } from './risk.ts';
import { isSheltered } from './shelter.ts';
import { forecastAt, nextWeatherChange, withWeather } from './weather.ts';

/** What `passTime` would heal and risk. Null in a game in which time does no harm. */
export function assessRest(game: Game, state: SessionState, rest: Rest): RestOutlook | null {
  const { hazards } = game;
  if (!hazards) return null;
  const { characters, forecast, travelRules } = state;
  const journey = underWay(state);
  const prospect = journey && prospectOf(game, state, journey);
  const orders = { activity: rest.activity, sheltered: isSheltered(state, rest) };
  const end = state.clock.minute + rest.minutes;

  // One list for each spell of weather. They all hold the same characters, in the same order.
  const spells: Lived[][] = [];
  let { environment } = state;
  for (let from = state.clock.minute; from < end;) {
    const to = Math.min(end, nextWeatherChange(forecast, from, travelRules));
    const party = prospect && {
      plan: prospect.route.plan,
      stretch: halt(prospect.route, prospect.position, from, to),
    };
    const lives = liveThrough(game, { characters, environment }, orders, party, to - from);
    requireFewDays(lives.length, rest.minutes);
    spells.push(lives);
    environment = withWeather(environment, forecastAt(forecast, to, travelRules));
    from = to;
  }

  const [first = []] = spells;
  const effort = limitedEffort();
  const travellers = first.map(({ character }, index) => ({
    characterId: character.id,
    dangers: hazards.risk(
      state,
      character,
      spells.flatMap((lives) => lives[index]?.span ?? []),
      effort,
    ),
  }));
  return {
    mending: first.flatMap(({ character, span }) => hazards.mending(state, character, span.circumstances)),
    risk: { travellers, assumptions: [FORECAST_HOLDS, ...hazards.assumptions] },
  };
}
