import { gameOf } from '../registry.ts';
import { EMPTY_JOURNEY_PARTS } from '../features/journey/schema.ts';
import { withValue } from '../basics/changes.ts';
import type { SessionEvent } from './event.ts';
import type { SessionState } from './state.ts';

/** A session before its first event. Logs are replayed from here, so these values are part of the format. */
export const emptyState = (id: string, game: string): SessionState => ({
  id,
  game: gameOf({ game }).id,
  seq: 0,
  name: '',
  seats: [],
  settings: { realDice: false },
  houseRules: null,
  environment: { conditions: [], temperature: 'MILD', sheltered: false, travelMultiplier: 1 },
  clock: { minute: 8 * 60 },
  evening: { number: 1, earlierEnds: [] },
  sceneName: null,
  sceneConditions: [],
  customConditions: [],
  characters: [],
  requests: [],
  turns: null,
  scenes: [],
  notes: [],
  favourites: [],
  provenRolls: [],
  webhooks: [],
  pings: [],
  ...EMPTY_JOURNEY_PARTS,
});

export const withChanges = <State extends { seq: number }>(
  state: State,
  { seq, changes }: Pick<SessionEvent, 'seq' | 'changes'>,
): State => changes.reduce((next, { path, after }) => withValue(next, path, after), { ...state, seq });

/** Runs no rule: an event holds its own results. */
export const applyEvent = (state: SessionState, event: SessionEvent): SessionState =>
  event.beforeUpgrade ? { ...state, seq: event.seq } : withChanges(state, event);
