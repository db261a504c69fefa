import { refuse } from '../../basics/refusal.ts';
import type { Game } from '../../engine/game.ts';
import type { SessionState } from '../../engine/state.ts';
import { DAY } from '../clock/time.ts';
import { limitedEffort } from './effort.ts';
import { JOURNEY_LIMITS } from './limits.ts';
import type { Risk } from './outcome-schema.ts';
import { placesIn, spanOf } from './party.ts';
import { underWay } from './prospect.ts';
import { timeline, type Prospect } from './timeline.ts';

export const FORECAST_HOLDS =
  'The weather follows the forecast. Where there is none, the last weather stays.';

const ASSUMPTIONS = [
  'The party keeps to this plan, with no extra rest and no early camp, whatever befalls one of it.',
  '“Forces a halt” is the chance of being too tired to go past a limit. The party would then camp early, which the other figures leave out.',
  FORECAST_HOLDS,
];

export function requireFewDays(characters: number, minutes: number): void {
  const most = JOURNEY_LIMITS.riskTravellerDays;
  if ((characters * minutes) / DAY > most)
    refuse(
      'LIMIT_EXCEEDED',
      `The risk is worked out for at most ${most} traveller-days. Try a shorter time.`,
    );
}

/** Each traveller's chance of harm on arrival. Null in a game whose journeys do no harm. */
export function assessRisk(game: Game, state: SessionState, prospect: Prospect): Risk | null {
  const { hazards } = game;
  if (!hazards) return null;
  const { plan } = prospect.route;
  // Setting out leaves shelter behind.
  const travelling = underWay(state) !== null;
  const sheltered = travelling && state.environment.sheltered;
  const places = placesIn(plan);
  const stretches = [...timeline(prospect)];
  requireFewDays(places.length, (stretches.at(-1)?.[0].to ?? prospect.now) - prospect.now);
  const effort = limitedEffort();
  const travellers = places.flatMap((place) => {
    const character = state.characters.find(({ id }) => id === place.characterId);
    if (!character) return [];
    const indoors = travelling && character.indoors;
    const spans = stretches.map(([stretch, { temperature }]) =>
      spanOf(plan, place, { indoors }, stretch, { temperature, sheltered }),
    );
    return [{ characterId: character.id, dangers: hazards.risk(state, character, spans, effort) }];
  });
  const shelter = sheltered ? ['The party stays in shelter, as it is now.'] : [];
  return { travellers, assumptions: [...ASSUMPTIONS, ...shelter, ...hazards.assumptions] };
}
