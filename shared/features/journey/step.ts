// One step of the clock: as much time as can pass before anything changes.
import type { Draft } from '../../engine/draft.ts';
import { endTimedConditions, nextConditionEnding } from '../afflictions/afflict.ts';
import { isNight, nextDawnOrDusk } from '../clock/time.ts';
import { legsBegun, partyArrived, travellerSpent } from './account-facts.ts';
import { PLAN_DEFAULTS } from './defaults.ts';
import { afterWaiting } from './last-march.ts';
import { liveThrough } from './lives.ts';
import { halt, nextStretch, type Stretch } from './march.ts';
import type { Road } from './road.ts';
import type { Advance, HazardTest } from './schema.ts';
import { turnSky } from './sky.ts';
import { isAfloat, isDriven } from './tables.ts';

export interface Step {
  tests: HazardTest[];
  /** Something happened that a GM would want to stop for. */
  notable: boolean;
  /** The day's travel ended. */
  dayEnded: boolean;
  /** How many characters lived through it. */
  spans: number;
}

/** Moves the party to the end of a stretch. True if that took it onto another leg. */
function move(draft: Draft, road: Road, { leg, position }: Stretch): boolean {
  road.position = position;
  if (position.leg === leg) return false;
  const { legs, name } = road.route.plan;
  const [left, next] = [legs[position.leg - 1], legs[position.leg]];
  const { minute } = draft.state.clock;
  const place = left?.name ?? '';
  if (!next)
    draft.record(partyArrived, { minute, place: place || (name === PLAN_DEFAULTS.name ? null : name) });
  else {
    const { mode, terrain } = next;
    const boarded = isAfloat(mode) || (isDriven(mode) && mode !== left?.mode) ? mode : null;
    draft.record(legsBegun, { stages: [{ minute, place, leg: position.leg, terrain, boarded }] });
  }
  return true;
}

export function step(draft: Draft, advance: Advance, road: Road | null): Step {
  const { hazards } = draft.game;
  const { clock, travelRules, environment, lastMarch } = draft.state;
  const from = clock.minute;
  const skyTurns = nextDawnOrDusk(from, travelRules);
  const conditionEnds = Math.max(from + 1, nextConditionEnding(draft));

  const tryUntil = (until: number) => {
    const stretch =
      road &&
      (advance.activity
        ? halt(road.route, road.position, from, until, advance.activity === 'RESTING')
        : nextStretch(road.route, road.position, from, until, environment.travelMultiplier));
    const to = stretch?.to ?? until;
    const party = road && stretch && { plan: road.route.plan, stretch };
    return {
      stretch,
      to,
      lives: liveThrough(draft.game, draft.state, advance, party, to - from),
    };
  };
  const longest = tryUntil(Math.min(advance.until, skyTurns, conditionEnds));

  const spent = longest.lives.find(({ character, span }) => span.straining && hazards?.mustStop(character));
  if (road && spent) {
    draft.record(travellerSpent, { character: spent.character, times: 1, minute: from });
    road.camp();
    return { tests: [], notable: true, dayEnded: true, spans: 0 };
  }

  const due = longest.lives.map(
    ({ character, span }) =>
      from + (hazards?.minutesUntilDue(draft.state, character, span.circumstances) ?? Infinity),
  );
  const { stretch, to, lives } = due.some((minute) => minute < longest.to)
    ? tryUntil(Math.min(...due))
    : longest;

  draft.set('clock', { minute: to });
  if (lastMarch) draft.set('lastMarch', afterWaiting(lastMarch, from, to, advance.activity === 'RESTING'));
  const newLeg = road !== null && stretch !== null && move(draft, road, stretch);
  const passages = lives.map(({ character, span }) => hazards?.pass(draft, character, span));

  const campless = !stretch?.pace || stretch.pace.going.mode === 'SHIP';
  const camped = road !== null && road.position.campUntil !== null;
  const nightFalls = to === skyTurns && isNight(to, travelRules);
  const dayEnded = camped ? Boolean(stretch?.pace) : campless && nightFalls;
  if (stretch?.pace && (dayEnded || road?.arrived)) road?.mark();

  if (to >= conditionEnds) endTimedConditions(draft);
  const newWeather = to === skyTurns && turnSky(draft);
  return {
    tests: passages.flatMap((passage) => passage?.tests ?? []),
    notable: newLeg || newWeather || to >= conditionEnds || passages.some((passage) => passage?.notable),
    dayEnded,
    spans: lives.length,
  };
}
