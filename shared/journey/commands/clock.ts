import { z } from 'zod';
import { choice, editsOf, flag, maybe, whole, withEdits } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import { command } from '../../session/command.ts';
import { describeEdits } from '../../session/describe-edits.ts';
import { changeEnvironment } from '../../session/procedures/environment.ts';
import { advanceClock, Advancing } from '../advance.ts';
import { JOURNEY_LIMITS, QUIET_DAYS } from '../limits.ts';
import { travelRules } from '../plan-schema.ts';
import { requireMounts, requireUnderWay } from '../road.ts';
import { activity } from '../schema.ts';
import { withDarkness } from '../sky.ts';
import { DAY, HOUR, isNight } from '../time.ts';

const LONGEST = JOURNEY_LIMITS.advanceDays * DAY;
const minutes = whole(1, LONGEST);
const askPlayers = maybe(z.boolean()).describe(
  'Whether players roll their own tests. The travel rules say, if null.',
);

const STOPS = { TIME_UP: null, NEXT_CAMP: 'CAMP', SOMETHING_HAPPENS: 'EVENT' } as const;

const advanceJourney = command({
  name: 'advanceJourney',
  description: 'GM only. Moves the clock and the party on, stopping on arrival at the latest.',
  who: 'GM',
  kind: 'JOURNEY',
  undoable: true,
  input: {
    to: choice(
      'AdvanceStop',
      'TIME_UP: after `minutes`. NEXT_CAMP: or nightfall, at sea. SOMETHING_HAPPENS: harm, a new leg, ' +
        'a day of different weather, or the end of a condition.',
      ['TIME_UP', 'NEXT_CAMP', 'SOMETHING_HAPPENS'],
    )
      .default('TIME_UP')
      .describe('Where to stop.'),
    minutes: maybe(minutes).describe(
      `The most time that passes. If null: an hour for TIME_UP, else ${QUIET_DAYS} days.`,
    ),
    askPlayers,
  },
  run(draft, { to, minutes, askPlayers }) {
    requireMounts(draft, requireUnderWay(draft.state).plan);
    minutes ??= to === 'TIME_UP' ? HOUR : QUIET_DAYS * DAY;
    advanceClock(draft, { minutes, askPlayers, stopsAt: STOPS[to], activity: null, sheltered: false });
  },
});

const passTime = command({
  name: 'passTime',
  description: 'GM only. Moves the clock on, with rest and recovery. A party on a journey stays where it is.',
  who: 'GM',
  kind: 'JOURNEY',
  undoable: true,
  input: {
    minutes: minutes.describe('How much time passes.'),
    activity: activity.default('RESTING').describe('What the characters do meanwhile.'),
    sheltered: flag().describe('Whether they are in shelter for this time, whatever the environment says.'),
    stopEarly: flag().describe('Whether to stop as soon as something happens.'),
    askPlayers,
  },
  run: (draft, { stopEarly, ...orders }) =>
    advanceClock(draft, { ...orders, stopsAt: stopEarly ? 'EVENT' : null }),
});

const finishAdvance = command({
  name: 'finishAdvance',
  description:
    'GM only. Has the server make the rolls that an advance is waiting for, and any more that it needs.',
  who: 'GM',
  kind: 'JOURNEY',
  input: {},
  run(draft) {
    const advance = draft.state.advance ?? refuse('CONFLICT', 'The clock is not waiting for any roll.');
    draft.note('The server rolls for the rest');
    const advancing = new Advancing(draft, { ...advance, askPlayers: false });
    for (const { requestId } of advance.asked) {
      if (draft.find('requests', requestId)) draft.remove('requests', requestId);
      advancing.answer(requestId, null);
    }
    advancing.run();
  },
});

const setTravelRules = command({
  name: 'setTravelRules',
  description: 'GM only. Changes the house rules for travel and the clock that are given.',
  who: 'GM',
  kind: 'SETTINGS',
  undoable: true,
  input: editsOf(travelRules.shape),
  run(draft, input) {
    const { travelRules: before, clock, environment } = draft.state;
    const after = withEdits(before, input);
    draft.set('travelRules', after);
    draft.note(`Travel rules: ${describeEdits(before, after)}`);
    if (before.nightfall !== after.nightfall && isNight(clock.minute, after))
      changeEnvironment(draft, withDarkness(environment, after.nightfall));
  },
});

export const clockCommands = [advanceJourney, passTime, finishAdvance, setTravelRules] as const;
