// What an advance of the clock records. `sum-up.ts` adds up those that come again and again.
import { z } from 'zod';
import { listOf } from '../../basics/text.ts';
import { fact } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';
import { aCharacter } from '../characters/subject.ts';
import { formatMoment, titleMoment } from '../clock/time.ts';
import { PARAMS } from './account-params.ts';
import { minute } from './account-schema.ts';
import { namedPlaces, storyOfAdvances, storyOfStages, storyOfTolls } from './account-story.ts';
import {
  describeAdvance,
  describeAfflictions,
  describeCamps,
  describeScores,
  describeSpent,
  describeStages,
  describeTallies,
} from './account-words.ts';
import { ROAD_NEWS, withTitle } from './title.ts';

const character = aCharacter.one;

/** The whole advance so far. Each of its entries has one. */
export const clockAdvanced = fact('clockAdvanced', {
  secrecy: 'OPEN',
  params: PARAMS.clockAdvanced,
  words: describeAdvance,
  story: { as: 'RUNNING_TOTAL', words: storyOfAdvances },
  news: { ...ROAD_NEWS, words: (seen) => (seen.interruption === 'ROLLS' ? [] : describeAdvance(seen)) },
});

export const legsBegun = fact('legsBegun', {
  secrecy: 'OPEN',
  params: PARAMS.legsBegun,
  words: describeStages,
  story: { as: (seen) => (namedPlaces([seen]).length > 0 ? 'EVENT' : null), words: storyOfStages },
  news: ROAD_NEWS,
});

/** `at` and `until` are those of the last camp. */
export const partyCamped = fact('partyCamped', {
  secrecy: 'OPEN',
  params: PARAMS.partyCamped,
  words: describeCamps,
  news: ROAD_NEWS,
});

export const partyArrived = fact('partyArrived', {
  secrecy: 'OPEN',
  params: { minute: open(minute), place: open(z.string().nullable()) },
  words: ({ minute, place }) => `${titleMoment(minute)} · ${withTitle('The party arrives', place)}`,
  story: { as: 'EVENT', words: (run) => run.map(({ place }) => withTitle('The party arrives', place)) },
  news: ROAD_NEWS,
});

/** Too worn out to go past a travel limit. `minute` is that of the last time. */
export const travellerSpent = fact('travellerSpent', {
  secrecy: 'OPEN',
  params: PARAMS.travellerSpent,
  words: describeSpent,
  story: {
    as: 'EVENT',
    words: (run) => `${listOf([...new Set(run.map(({ character }) => character.name))])} can go no further`,
  },
  news: ROAD_NEWS,
});

/** `scores` counts every test. `tests` has those that the server rolled, since a player's roll is an entry. */
export const testsMade = fact('testsMade', {
  secrecy: 'DETAIL',
  params: PARAMS.testsMade,
  words: describeScores,
});

/** The rules refused to plan it, as when conditions give it more dice than may be rolled. */
export const testSkipped = fact('testSkipped', {
  secrecy: 'GM_ONLY',
  params: { character, minute: open(minute) },
  words: ({ character, minute }) =>
    `${character.name}'s test on ${formatMoment(minute)} is skipped: it has too many dice or adjustments`,
});

/** Harm that is counted on a sheet, such as fatigue. */
export const talliesChanged = fact('talliesChanged', {
  secrecy: 'DETAIL',
  params: PARAMS.talliesChanged,
  words: describeTallies,
  story: { as: 'TOTAL', words: storyOfTolls },
});

/** Harm that anyone can see, such as frostbite. */
export const afflictionsChanged = fact('afflictionsChanged', {
  secrecy: 'OPEN',
  params: PARAMS.afflictionsChanged,
  words: describeAfflictions,
  story: { as: 'TOTAL', words: storyOfTolls },
});
