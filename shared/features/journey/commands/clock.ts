import { z } from 'zod';
import { choice, editsOf, flag, maybe, withEdits } from '../../../basics/fields.ts';
import { refuse } from '../../../basics/refusal.ts';
import { command } from '../../../engine/command.ts';
import { atMinute } from '../../clock/moment.ts';
import { DAY, HOUR } from '../../clock/time.ts';
import { advanceClock, Advancing } from '../advance.ts';
import { requireFitParty } from '../course.ts';
import { TRAVEL_RULE_NAMES } from '../describe-rules.ts';
import { rollsLeftToServer, travelRulesChanged } from '../facts.ts';
import { QUIET_DAYS } from '../limits.ts';
import { travelRules } from '../plan-schema.ts';
import { minutes, rest } from '../rest-schema.ts';
import { requireUnderWay } from '../road.ts';
import { isSheltered } from '../shelter.ts';
import { followDaylight } from '../sky.ts';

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
    ...atMinute,
  },
  run(draft, { to, minutes, askPlayers }) {
    requireFitParty(draft.game, draft.state, requireUnderWay(draft.state).plan);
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
    ...rest.shape,
    stopEarly: flag().describe('Whether to stop as soon as something happens.'),
    askPlayers,
    ...atMinute,
  },
  run(draft, input) {
    const { minutes, activity, askPlayers } = input;
    const sheltered = isSheltered(draft.state, input);
    advanceClock(draft, {
      minutes,
      activity,
      askPlayers,
      sheltered,
      stopsAt: input.stopEarly ? 'EVENT' : null,
    });
  },
});

const finishAdvance = command({
  name: 'finishAdvance',
  description:
    'GM only. Has the server make the rolls that an advance is waiting for, and any more that it needs.',
  who: 'GM',
  kind: 'JOURNEY',
  input: { ...atMinute },
  run(draft) {
    const advance = draft.state.advance ?? refuse('CONFLICT', 'The clock is not waiting for any roll.');
    draft.record(rollsLeftToServer, {});
    const requestIds = [...new Set(advance.asked.map(({ requestId }) => requestId))];
    for (const { id, cause } of draft.state.requests)
      if (cause?.type === 'ADVANCE') draft.remove('requests', id);
    new Advancing(draft, { ...advance, askPlayers: false }).run(
      requestIds.map((requestId) => ({ requestId, roll: null })),
    );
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
    const before = draft.state.travelRules;
    const rules = withEdits(before, input);
    draft.set('travelRules', rules);
    const changed = TRAVEL_RULE_NAMES.filter((name) => rules[name] !== before[name]);
    draft.record(travelRulesChanged, { rules, changed });
    followDaylight(draft, before);
  },
});

export const clockCommands = [advanceJourney, passTime, finishAdvance, setTravelRules] as const;
