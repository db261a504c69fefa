// Two GMs' changes to one plan, brought together.
import { isSame } from '../../basics/changes.ts';
import type { JourneyPlan, Leg, Traveller } from './plan-schema.ts';

export interface MergedPlan {
  /** Both sets of changes. Where they collide, it has mine. */
  plan: JourneyPlan;
  /** What both changed in different ways, such as "leg 2". */
  collisions: string[];
}

type Collide = (what: string) => void;

const SETTINGS = {
  name: 'the name',
  setOutHour: 'the hour for breaking camp',
  hoursPerDay: 'the hours a day',
  holdPace: 'whether to hold the pace',
  shelteredCamps: 'whether camps give shelter',
} satisfies Record<Exclude<keyof JourneyPlan, 'party' | 'legs'>, string>;

function mergeValue<Value>(base: Value, mine: Value, theirs: Value, collide: () => void): Value {
  if (isSame(base, mine)) return theirs;
  if (!isSame(base, theirs) && !isSame(mine, theirs)) collide();
  return mine;
}

function mergeFields<Item extends object>(base: Item, mine: Item, theirs: Item, collide: () => void): Item {
  const keys = Object.keys(mine) as (keyof Item)[];
  return Object.fromEntries(
    keys.map((key) => [key, mergeValue(base[key], mine[key], theirs[key], collide)]),
  ) as Item;
}

function mergeParty(
  base: Traveller[],
  mine: Traveller[],
  theirs: Traveller[],
  collide: Collide,
): Traveller[] {
  const ids = new Set([...theirs, ...mine].map(({ characterId }) => characterId));
  const clash = () => collide('the party');
  return [...ids].flatMap((id) => {
    const [was, my, their] = [base, mine, theirs].map((party) =>
      party.find(({ characterId }) => characterId === id),
    );
    return (
      (was && my && their ? mergeFields(was, my, their, clash) : mergeValue(was, my, their, clash)) ?? []
    );
  });
}

/** The one run of the base's legs that was replaced, and what took its place. */
function spliceOf(base: Leg[], legs: Leg[]): { start: number; end: number; legs: Leg[] } {
  const shortest = Math.min(base.length, legs.length);
  let [start, kept] = [0, 0];
  while (start < shortest && isSame(base[start], legs[start])) start++;
  while (start + kept < shortest && isSame(base.at(-1 - kept), legs.at(-1 - kept))) kept++;
  return { start, end: base.length - kept, legs: legs.slice(start, legs.length - kept) };
}

/** Whether no leg was added, removed or moved, so that each is known by its place. */
const keepsPlaces = (base: Leg[], legs: Leg[]): boolean =>
  legs.length === base.length &&
  legs.every((leg, index) => isSame(leg, base[index]) || !base.some((other) => isSame(leg, other)));

function mergeLegs(base: Leg[], mine: Leg[], theirs: Leg[], collide: Collide): Leg[] {
  if (isSame(base, mine) || isSame(mine, theirs)) return theirs;
  if (isSame(base, theirs)) return mine;
  if (keepsPlaces(base, mine) && keepsPlaces(base, theirs))
    return base.map((leg, index) =>
      mergeFields(leg, mine[index] ?? leg, theirs[index] ?? leg, () => collide(`leg ${index + 1}`)),
    );
  const [their, my] = [spliceOf(base, theirs), spliceOf(base, mine)];
  const [first, last] = their.end <= my.start ? [their, my] : [my, their];
  if (first.end <= last.start)
    return [
      ...base.slice(0, first.start),
      ...first.legs,
      ...base.slice(first.end, last.start),
      ...last.legs,
      ...base.slice(last.end),
    ];
  collide('the legs');
  return mine;
}

/** `mine` and `theirs` are both changes to `base`. */
export function mergePlans(base: JourneyPlan, mine: JourneyPlan, theirs: JourneyPlan): MergedPlan {
  const collisions = new Set<string>();
  const collide = (what: string) => void collisions.add(what);
  const setting = <Key extends keyof typeof SETTINGS>(key: Key) =>
    mergeValue(base[key], mine[key], theirs[key], () => collide(SETTINGS[key]));
  const plan = {
    name: setting('name'),
    party: mergeParty(base.party, mine.party, theirs.party, collide),
    legs: mergeLegs(base.legs, mine.legs, theirs.legs, collide),
    setOutHour: setting('setOutHour'),
    hoursPerDay: setting('hoursPerDay'),
    holdPace: setting('holdPace'),
    shelteredCamps: setting('shelteredCamps'),
  };
  return { plan, collisions: [...collisions] };
}
