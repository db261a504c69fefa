// From a table and a plan to the road ahead. The server and the browser both go through here.
import { findRecord } from '../../basics/records.ts';
import type { GameRules } from '../../engine/game.ts';
import type { SessionState } from '../../engine/state.ts';
import type { Character } from '../characters/schema.ts';
import { isDeadIn } from '../characters/standing.ts';
import { toPosition } from './march.ts';
import { measureRoute } from './route.ts';
import type { Journey } from './schema.ts';
import type { Prospect } from './timeline.ts';
import { weatherIn } from './weather.ts';

/** What a journey depends on. A session's state is one, and so is a view of it. */
export type Country = Pick<
  SessionState,
  'journey' | 'lastMarch' | 'travelRules' | 'clock' | 'environment' | 'forecast'
> & { characters: readonly Pick<Character, 'id' | 'name' | 'status' | 'sheet' | 'conditions'>[] };

export type Mortality = Pick<GameRules, 'isDead'>;

/** A plan, and where on it the party stands. */
export type Course = Pick<Journey, 'plan' | 'progress'>;

export const underWay = ({ journey }: Pick<SessionState, 'journey'>): Journey | null =>
  journey?.arrivedAt === null ? journey : null;

export const isAliveInPlay = (game: Mortality, character: Country['characters'][number]): boolean =>
  character.status === 'ACTIVE' && !isDeadIn(game, character);

/** Tells whether the character with an id is alive and in play. */
export const canTravel =
  (game: Mortality, { characters }: Pick<Country, 'characters'>) =>
  (characterId: string): boolean => {
    const character = findRecord(characters, characterId);
    return character !== undefined && isAliveInPlay(game, character);
  };

export const prospectOf = (game: Mortality, country: Country, { plan, progress }: Course): Prospect => ({
  route: measureRoute(plan, country.travelRules, canTravel(game, country)),
  position: toPosition(progress),
  now: country.clock.minute,
  outlook: { weather: weatherIn(country.environment), forecast: country.forecast },
});
