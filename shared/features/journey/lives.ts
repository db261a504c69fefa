// Who lives through a stretch of time, and how. The clock and the outlook for a rest both go through here.
import type { Game } from '../../engine/game.ts';
import type { SessionState } from '../../engine/state.ts';
import type { Character } from '../characters/schema.ts';
import type { Span } from './hazards.ts';
import type { Stretch } from './march.ts';
import { placesIn, spanOf } from './party.ts';
import type { JourneyPlan } from './plan-schema.ts';
import { isAliveInPlay } from './prospect.ts';
import type { Advance } from './schema.ts';

export interface Lived {
  character: Character;
  span: Span;
}

/** The party, if it is on the road, lives through its stretch. Those who are not with it mend somewhere mild. */
export function liveThrough(
  game: Game,
  { characters, environment }: Pick<SessionState, 'characters' | 'environment'>,
  orders: Pick<Advance, 'activity' | 'sheltered'>,
  party: { plan: JourneyPlan; stretch: Stretch } | null,
  minutes: number,
): Lived[] {
  const { hazards } = game;
  if (!hazards) return [];
  const sky = { temperature: environment.temperature, sheltered: environment.sheltered || orders.sheltered };
  const activity = orders.activity ?? 'RESTING';
  const places = party ? placesIn(party.plan) : [];
  return characters.flatMap((character): Lived[] => {
    if (!isAliveInPlay(game, character)) return [];
    const place = places.find(({ characterId }) => characterId === character.id);
    if (party && place)
      return [{ character, span: spanOf(party.plan, place, character, party.stretch, sky, activity) }];
    if (character.npc && !hazards.isHarmed(character)) return [];
    const away = party !== null || character.npc;
    const circumstances = {
      activity,
      temperature: away ? ('MILD' as const) : sky.temperature,
      sheltered: sky.sheltered || character.indoors,
      equipped: true,
    };
    return [
      { character, span: { minutes, circumstances, straining: false, forcedHour: 0, sprinted: false } },
    ];
  });
}
