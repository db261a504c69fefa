// The time in the game, and which evening the group is playing. Journeys move the one, and scenes the other.
import { refuse } from '../../basics/refusal.ts';
import { feature } from '../../engine/feature.ts';
import { value } from '../../engine/part.ts';
import { OPEN } from '../../engine/secrecy.ts';
import { evening, gameClock, type Clock, type Evening } from './schema.ts';
import { HOUR } from './time.ts';

declare module '../../engine/state.ts' {
  interface PlainParts {
    clock: Clock;
    evening: Evening;
  }
}

export const clockFeature = feature({
  name: 'clock',
  parts: {
    clock: value<Clock>({
      schema: gameClock.describe('The time in the game.'),
      initial: { minute: 8 * HOUR },
      secrecy: OPEN,
    }),
    evening: value<Evening>({
      schema: evening.describe('The current evening.'),
      initial: { number: 1, earlierEnds: [] },
      secrecy: OPEN,
    }),
  },
  beforeCommand(draft, { atMinute, atEvening }) {
    if (atMinute != null && atMinute !== draft.state.clock.minute)
      refuse('STALE', 'The clock has just moved. Check the time, and try again if you still mean to.');
    if (atEvening != null && atEvening !== draft.state.evening.number)
      refuse('STALE', 'That evening is already over.');
  },
});
