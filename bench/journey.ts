import { randomInt } from 'node:crypto';
import { randomId } from '../server/service/secrets.ts';
import { applyEvent } from '../shared/engine/apply.ts';
import type { Command } from '../shared/engine/command.ts';
import type { SessionState } from '../shared/engine/state.ts';
import { GM_VIEWER } from '../shared/engine/viewer.ts';
import { addCharacters } from '../shared/features/characters/commands.ts';
import { DAY } from '../shared/features/clock/time.ts';
import { journeyFeature } from '../shared/features/journey/feature.ts';
import {
  completePlan,
  DEFAULT_TRAVEL_RULES,
  FAIR_WEATHER,
  legSpeeds,
  measureRoute,
  planItinerary,
  SETTING_OUT,
  toPosition,
} from '../shared/features/journey/index.ts';
import { assessRisk } from '../shared/features/journey/risk.ts';
import { prospectFor } from '../shared/features/journey/road-ahead.ts';
import { BURDENS, isDriven, PATHS, TERRAINS, TRAVEL_MODES } from '../shared/features/journey/tables.ts';
import { DISTANCE_UNITS } from '../shared/features/journey/units.ts';
import { openSession } from '../shared/features/seats/commands.ts';
import { setEnvironment } from '../shared/features/weather/commands.ts';
import { decide, emptyState, gameOf, viewpointOf } from '../shared/session.ts';
import { formatRatio, formatTime, measure, printTable } from './measure.ts';

const TRAVELLERS = 6;

/** Vehicles would cover a leg in minutes, and leave few days to plan. */
const UNDRIVEN = TRAVEL_MODES.filter((mode) => !isDriven(mode));

function planning(legs: number): () => unknown {
  const cycle = <Item>(items: readonly Item[], index: number) => items[index % items.length] as Item;
  const plan = completePlan({
    party: Array.from({ length: TRAVELLERS }, (_, index) => ({ characterId: `${index}` })),
    legs: Array.from({ length: legs }, (_, index) => ({
      distance: 1.3 + (index % 11),
      unit: cycle(DISTANCE_UNITS, index >> 1),
      mode: cycle(UNDRIVEN, index),
      terrain: cycle(TERRAINS, index),
      path: cycle(PATHS, index),
      burden: cycle(BURDENS, index >> 2),
    })),
  });
  const start = {
    position: toPosition(SETTING_OUT),
    now: 480,
    outlook: { weather: FAIR_WEATHER, forecast: [] },
  };
  return () => {
    const route = measureRoute(plan, DEFAULT_TRAVEL_RULES);
    return [legSpeeds(route), planItinerary({ ...start, route })];
  };
}

const context = {
  seatId: null,
  now: 0,
  die: (sides: number) => randomInt(sides) + 1,
  diceSecret: () => '',
  randomId,
  thread: [],
};

function run(state: SessionState, command: Command | string, input: object): SessionState {
  const found =
    typeof command === 'string' ? journeyFeature.commands.find(({ name }) => name === command) : command;
  return applyEvent(state, decide(state, found as Command, input, context));
}

/** Six travellers at the edge of a desert, in extreme heat: a test each for every hour on the move. */
function desertCrossing(days: number): SessionState {
  let state = run(emptyState('bench', 'CHRONICLE'), openSession, { name: 'Bench', displayName: 'GM' });
  state = run(state, addCharacters, { name: 'Traveller', count: TRAVELLERS });
  state = run(state, setEnvironment, { conditions: [], temperature: 'EXTREME_HEAT' });
  const party = state.characters.map(({ id }) => ({ characterId: id }));
  return run(state, 'startJourney', { plan: { party, legs: [{ distance: 8 * days, terrain: 'DESERT' }] } });
}

function advancing(days: number): () => unknown {
  const start = desertCrossing(days);
  return () => {
    let state = start;
    while (state.journey?.arrivedAt === null) state = run(state, 'advanceJourney', { minutes: days * DAY });
  };
}

function risking(days: number): () => unknown {
  const state = desertCrossing(days);
  return () => {
    const prospect = prospectFor(viewpointOf(state, GM_VIEWER), null);
    return prospect && assessRisk(gameOf(state), state, prospect);
  };
}

const CASES = [
  { name: 'Planning', work: planning, size: 50, unit: 'legs', target: { size: 500, ms: 10 } },
  {
    name: 'Advancing six travellers',
    work: advancing,
    size: 30,
    unit: 'days',
    target: { size: 30, ms: 100 },
  },
  { name: 'Their risk', work: risking, size: 30, unit: 'days', target: { size: 30, ms: 100 } },
];

printTable(
  'Journeys',
  CASES.flatMap(({ name, work, size, unit, target }) => {
    const times = [size, 10 * size].map((each) => ({
      size: each,
      time: measure(work(each), { milliseconds: 1000 }),
    }));
    return times.map(({ size: each, time }) => ({
      Work: `${name}, ${each} ${unit}`,
      Time: formatTime(time),
      Target: each === target.size ? formatTime(target.ms) : '',
      'Against a tenth the size': each === size ? '' : formatRatio(time, times[0]?.time ?? NaN),
    }));
  }),
);
