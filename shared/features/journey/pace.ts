import type Fraction from 'fraction.js';
import type { Leg, Traveller } from './plan-schema.ts';
import { speedOf, tableSpeed, type Going } from './speed.ts';
import { BURDEN_TABLE, isAfloat, MODE_TABLE, type TravelMode } from './tables.ts';

/** How a party moves on one leg. */
export interface Pace {
  /** The going of the slowest member, which sets everyone's speed. */
  going: Going;
  /** Leagues an hour. */
  speed: Fraction;
  /** Who that is, when someone else could go faster. */
  slowestId: string | null;
  /** The easiest gait in which each member keeps up, in the party's order. */
  gaits: TravelMode[];
}

function ownGoing(leg: Leg, traveller: Traveller, spent: readonly TravelMode[]): Going {
  let mode = isAfloat(leg.mode) ? leg.mode : (traveller.mode ?? leg.mode);
  while (spent.includes(mode)) mode = MODE_TABLE[mode].tiring?.slower ?? 'WALKING';
  const heavier = BURDEN_TABLE[traveller.burden].factor < BURDEN_TABLE[leg.burden].factor;
  return {
    mode,
    terrain: leg.terrain,
    path: leg.path,
    burden: heavier ? traveller.burden : leg.burden,
    wind: leg.wind,
  };
}

function easiestGait(going: Going, speed: number, spent: readonly TravelMode[]): TravelMode {
  let gait = going.mode;
  for (let mode = MODE_TABLE[gait].tiring?.slower; mode; mode = MODE_TABLE[mode].tiring?.slower) {
    if (!spent.includes(mode) && tableSpeed({ ...going, mode }) >= speed) gait = mode;
  }
  return gait;
}

function paceOf(leg: Leg, party: readonly Traveller[], spent: readonly TravelMode[], weather: number): Pace {
  const goings = party.map((traveller) => ownGoing(leg, traveller, spent));
  const speeds = goings.map(tableSpeed);
  const least = Math.min(...speeds);
  const slowest = speeds.indexOf(least);
  const going = goings[slowest] ?? leg;
  return {
    going,
    speed: speedOf(going, weather),
    slowestId: Math.max(...speeds) > least ? (party[slowest]?.characterId ?? null) : null,
    gaits: goings.map((own) => easiestGait(own, least, spent)),
  };
}

/** `spent` lists the paces that are used up for today; whoever would use one drops to the next. */
export type PaceOnLeg = (spent: readonly TravelMode[], weatherMultiplier: number) => Pace;

/** Works each pace out once, since a long leg asks for the same few every day. */
function pacesOn(leg: Leg, party: readonly Traveller[]): PaceOnLeg {
  const known = new Map<string | number, Pace>();
  return (spent, weatherMultiplier) => {
    const key = spent.length > 0 ? `${weatherMultiplier} ${spent.join()}` : weatherMultiplier;
    const pace = known.get(key) ?? paceOf(leg, party, spent, weatherMultiplier);
    known.set(key, pace);
    return pace;
  };
}

/** Gives the party's paces on any leg. Legs that differ only in name and length share theirs. */
export function pacesOf(party: readonly Traveller[]): (leg: Leg) => PaceOnLeg {
  const known = new Map<string, PaceOnLeg>();
  return (leg) => {
    const key = `${leg.mode} ${leg.terrain} ${leg.path} ${leg.burden} ${leg.wind}`;
    const paces = known.get(key) ?? pacesOn(leg, party);
    known.set(key, paces);
    return paces;
  };
}
