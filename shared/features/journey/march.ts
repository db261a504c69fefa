import type Fraction from 'fraction.js';
import { DAY, HOUR, nextHour } from '../clock/time.ts';
import {
  makeRatio,
  minus,
  NOWHERE,
  parseRatio,
  plus,
  reaches,
  times,
  toFloat,
  type Ratio,
} from './covered.ts';
import { FRESH_DAY } from './defaults.ts';
import type { Pace } from './pace.ts';
import type { Progress } from './plan-schema.ts';
import type { MeasuredLeg, Route } from './route.ts';
import { isSprint, MODE_TABLE, type TravelMode } from './tables.ts';

/** `Progress` as it is worked with: the leagues covered on the present leg are a number, not text. */
export type Position = Omit<Progress, 'covered'> & { covered: Ratio };

export const toPosition = (progress: Progress): Position => ({
  ...progress,
  covered: parseRatio(progress.covered),
});
export const toProgress = (position: Position): Progress => ({
  ...position,
  covered: makeRatio(position.covered),
});

/** A span of time in which nothing about the party's movement changes. */
export interface Stretch {
  from: number;
  to: number;
  leg: number;
  /** Null while the party stays where it is. */
  pace: Pace | null;
  /** Whether a pace limit made the party slower than planned. */
  slowed: boolean;
  /** For each member, in the party's order, whether they are past a limit. Empty when nobody is. */
  straining: boolean[];
  /** Where the party is at `to`. */
  position: Position;
}

export const NIGHTS_REST = 8 * HOUR;

export const hasArrived = (route: Route, position: Pick<Position, 'leg'>): boolean =>
  position.leg >= route.legs.length;

export function leaguesCovered(route: Route, position: Position): number {
  const current = route.legs[position.leg];
  return current ? current.start + toFloat(position.covered) : route.leagues;
}

const plannedDay = ({ plan, rules }: Route): number => (plan.hoursPerDay ?? rules.dayHours) * HOUR;

/** The rest after which a new day's march begins. */
const fullRest = (route: Route): number => Math.min(NIGHTS_REST, DAY - plannedDay(route));

/** When a camp made at `now` ends: at the hour for setting out, but not before a full rest. */
export const morningAfter = (route: Route, now: number): number =>
  Math.max(nextHour(now, route.plan.setOutHour), now + fullRest(route));

/** Pitches camp if the day's march is done, and strikes it if its time has come. */
export function settle(route: Route, position: Position, now: number): Position {
  if (position.campUntil !== null && position.campUntil > now) return position;
  const mode = route.legs[position.leg]?.leg.mode;
  const dayIsDone = mode && mode !== 'SHIP' && position.marched >= plannedDay(route) + position.overtime;
  const campUntil = dayIsDone ? morningAfter(route, now) : null;
  return campUntil === position.campUntil ? position : { ...position, campUntil };
}

/** Strikes camp, with `minutes` more to march if the day is already done. */
export function pushOn(route: Route, position: Position, minutes: number): Position {
  const past = position.marched - plannedDay(route);
  return {
    ...position,
    campUntil: null,
    overtime: past >= position.overtime ? past + minutes : position.overtime,
  };
}

function rest(route: Route, position: Position, minutes: number): Position {
  const rested = Math.min(position.rested + minutes, NIGHTS_REST);
  return { ...position, rested, ...(rested >= fullRest(route) && FRESH_DAY) };
}

/** The party stays where it is. Only rest counts towards a fresh day's march. */
export function halt(route: Route, position: Position, from: number, to: number, resting = true): Stretch {
  const after = settle(route, resting ? rest(route, position, to - from) : { ...position, rested: 0 }, to);
  return { from, to, leg: position.leg, pace: null, slowed: false, straining: [], position: after };
}

const minutesAt = (position: Position, mode: TravelMode): number =>
  position.paces.find((pace) => pace.mode === mode)?.minutes ?? 0;

/** Minutes for which `mode` can still be held today. */
function paceLeft({ rules }: Route, position: Position, mode: TravelMode): number {
  const { tiring } = MODE_TABLE[mode];
  return tiring ? rules[tiring.limit] * HOUR - minutesAt(position, mode) : Infinity;
}

function pacesAfter(position: Position, gaits: TravelMode[], minutes: number): Position['paces'] {
  const tiring = gaits.filter((mode, index) => MODE_TABLE[mode].tiring && gaits.indexOf(mode) === index);
  if (tiring.length === 0) return position.paces;
  return [
    ...position.paces.filter(({ mode }) => !tiring.includes(mode)),
    ...tiring.map((mode) => ({ mode, minutes: minutesAt(position, mode) + minutes })),
  ];
}

/** Whole minutes to go from `covered` to `leagues`. */
function minutesToCover(leagues: Fraction, covered: Ratio, speed: Fraction): number {
  const top = (leagues.n * covered.d - covered.n * leagues.d) * speed.d * BigInt(HOUR);
  const bottom = leagues.d * covered.d * speed.n;
  return Number((top + bottom - 1n) / bottom);
}

/** Goes `covered` leagues into a leg. The time that would overshoot its end is spent on the next legs. */
function carryOver(
  route: Route,
  leg: number,
  covered: Ratio,
  speedOn: (leg: MeasuredLeg) => Fraction,
): Pick<Position, 'leg' | 'covered'> {
  for (let current = route.legs[leg]; current && reaches(covered, current.leagues);) {
    const next = route.legs[++leg];
    covered = next ? times(minus(covered, current.leagues), speedOn(next).div(speedOn(current))) : NOWHERE;
    current = next;
  }
  return { leg, covered };
}

/** A party that lands outside its marching hours waits for them. */
function land(route: Route, position: Position, now: number): Position {
  const mode = route.legs[position.leg]?.leg.mode;
  const setOut = nextHour(now, route.plan.setOutHour);
  const waits = mode && mode !== 'SHIP' && now - (setOut - DAY) >= plannedDay(route);
  return waits ? { ...position, campUntil: setOut } : position;
}

/**
 * The party's next stretch, from `now` to `until` at the latest; null once it has arrived.
 * Planning and playing both go through here, and where the steps fall never changes the result.
 */
export function nextStretch(
  route: Route,
  start: Position,
  now: number,
  until: number,
  weatherMultiplier: number,
): Stretch | null {
  const current = route.legs[start.leg];
  if (!current) return null;
  const position = settle(route, start, now);
  const { leg, campUntil } = position;

  if (campUntil !== null || weatherMultiplier === 0) {
    return halt(route, position, now, Math.min(until, campUntil ?? until));
  }

  const spent = route.plan.holdPace
    ? []
    : position.paces.map(({ mode }) => mode).filter((mode) => paceLeft(route, position, mode) <= 0);
  const pace = current.pace(spent, weatherMultiplier);
  const sailing = current.leg.mode === 'SHIP';

  const dayLeft = route.rules.dayHours * HOUR - position.marched;
  // A sprint has its own hourly test, so holding it past its limit is no forced march.
  const pacesLeft = pace.gaits.map((gait) => (isSprint(gait) ? Infinity : paceLeft(route, position, gait)));
  const straining = pacesLeft.map((left) => !sailing && Math.min(left, dayLeft) <= 0);
  const strained = straining.includes(true);
  const changes = sailing
    ? []
    : [
        plannedDay(route) + position.overtime - position.marched,
        dayLeft,
        ...pacesLeft,
        ...pace.gaits.filter(isSprint).map((gait) => HOUR - (minutesAt(position, gait) % HOUR)),
        strained ? HOUR - (position.strained % HOUR) : 0,
      ];
  const minutes = Math.min(
    until - now,
    minutesToCover(current.leagues, position.covered, pace.speed),
    ...changes.filter((left) => left > 0),
  );

  const to = now + minutes;
  const covered = plus(position.covered, pace.speed.mul(minutes, HOUR));
  const place = carryOver(route, leg, covered, (each) => each.pace(spent, weatherMultiplier).speed);
  const after = sailing
    ? land(route, rest(route, { ...position, ...place }, minutes), to)
    : {
        leg: place.leg,
        covered: place.covered,
        marched: position.marched + minutes,
        paces: pacesAfter(position, pace.gaits, minutes),
        strained: position.strained + (strained ? minutes : 0),
        overtime: position.overtime,
        rested: 0,
        campUntil: null,
      };
  return {
    from: now,
    to,
    leg,
    pace,
    slowed: spent.length > 0 && current.pace([], weatherMultiplier).going.mode !== pace.going.mode,
    straining: strained ? straining : [],
    position: settle(route, after, to),
  };
}

/** Whether this stretch completes an hour of running or galloping in this gait. */
export const endsSprintHour = ({ position }: Stretch, gait: TravelMode): boolean =>
  isSprint(gait) && minutesAt(position, gait) % HOUR === 0;

/** The count of today's hours past a limit, if this stretch completes one; else 0. */
export const forcedHour = ({ straining, position }: Stretch): number =>
  straining.length > 0 && position.strained % HOUR === 0 ? position.strained / HOUR : 0;
