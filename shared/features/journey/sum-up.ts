// Weeks on the road make the same few facts hundreds of times. Here they become one of each, for each traveller.
import type { Mention } from '../../engine/fact.ts';
import type { Told } from './account-params.ts';
import type { Score, Toll } from './account-schema.ts';
import {
  describeAfflictions,
  describeCamps,
  describeScores,
  describeSpent,
  describeStages,
  describeTallies,
  type Wording,
} from './account-words.ts';

/** A fact as it is stored, or as a viewer has it. */
interface AnyFact {
  type: string;
  [parameter: string]: unknown;
}

interface Summing<Params> {
  /** The parameters in which the sum of two facts differs from the later one. */
  add(earlier: Params, later: Params): Partial<Params>;
  words(sum: Params, wording: Wording): string | string[];
}

/** Adds up the items that share a key, in the order that the keys first come. */
export function addedUp<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
  add: (earlier: Item, later: Item) => Item,
): Item[] {
  const sums = new Map<unknown, Item>();
  for (const item of items) {
    const key = keyOf(item);
    const earlier = sums.get(key);
    sums.set(key, earlier ? add(earlier, item) : item);
  }
  return [...sums.values()];
}

export const addTolls = (tolls: readonly Toll[]): Toll[] =>
  addedUp(
    tolls,
    ({ name }) => name,
    ({ before, gained, worst }, later) => ({
      ...later,
      before,
      gained: gained + later.gained,
      worst: Math.max(worst, later.worst),
    }),
  );

export const addScores = (scores: readonly Score[]): Score[] =>
  addedUp(
    scores,
    ({ hazard }) => hazard,
    ({ hazard, passed, failed }, later) => ({
      hazard,
      passed: passed + later.passed,
      failed: failed + later.failed,
    }),
  );

const addBoth = (earlier: { tolls: Toll[] }, later: { tolls: Toll[] }) => ({
  tolls: addTolls([...earlier.tolls, ...later.tolls]),
});

type Summed =
  'legsBegun' | 'partyCamped' | 'testsMade' | 'talliesChanged' | 'afflictionsChanged' | 'travellerSpent';

const SUMMINGS: { [Name in Summed]: Summing<Told<Name>> } = {
  legsBegun: { add: (a, b) => ({ stages: [...a.stages, ...b.stages] }), words: describeStages },
  partyCamped: { add: (a, b) => ({ camps: a.camps + b.camps }), words: describeCamps },
  testsMade: { add: (a, b) => ({ scores: addScores([...a.scores, ...b.scores]) }), words: describeScores },
  talliesChanged: { add: addBoth, words: describeTallies },
  afflictionsChanged: { add: addBoth, words: describeAfflictions },
  travellerSpent: { add: (a, b) => ({ times: a.times + b.times }), words: describeSpent },
};

/** Of these, the last says all. */
const SUPERSEDED = ['clockAdvanced', 'weatherChanged'];

/** The order in which an account tells things. Any other fact follows these. */
const ORDER = ['clockAdvanced', ...Object.keys(SUMMINGS), 'partyArrived', 'weatherChanged'];

export const summingOf = ({ type }: AnyFact): Summing<AnyFact> | undefined =>
  Object.hasOwn(SUMMINGS, type)
    ? (SUMMINGS[type as Summed] as Summing<never> as Summing<AnyFact>)
    : undefined;

const idOf = (mention: unknown): string | undefined => (mention as Mention | null | undefined)?.id;

/** The character whom a fact is about, if it is about one. */
export const travellerOf = ({ character }: AnyFact): string | undefined => idOf(character);

/** The whole party's facts, and then each traveller's in the order of `characters`. */
export function sumUp<Each extends AnyFact>(
  facts: readonly Each[],
  characters: readonly { id: string }[],
): Each[] {
  const places = new Map(characters.map(({ id }, place) => [id, place]));
  const placeOf = (fact: Each) => {
    const id = travellerOf(fact);
    return id === undefined ? -1 : (places.get(id) ?? places.size);
  };
  const rankOf = ({ type }: Each) => (ORDER.includes(type) ? ORDER.indexOf(type) : ORDER.length);
  return addedUp(
    facts,
    (fact) =>
      summingOf(fact) || SUPERSEDED.includes(fact.type)
        ? `${fact.type} ${travellerOf(fact)} ${idOf(fact.healer)}`
        : fact,
    (earlier, later) => ({ ...later, ...summingOf(later)?.add(earlier, later) }),
  ).sort((a, b) => placeOf(a) - placeOf(b) || rankOf(a) - rankOf(b));
}
