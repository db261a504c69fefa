// The parameters of an account's facts. They stand apart so that its words, which the browser has, can take their types.
import { z } from 'zod';
import { choice } from '../../basics/fields.ts';
import type { Seen } from '../../engine/fact.ts';
import { onRequest, open } from '../../engine/fact-params.ts';
import { aCharacter } from '../characters/subject.ts';
import { distance, minute, score, stage, testRows, toll } from './account-schema.ts';
import { activity, spell } from './schema.ts';

const character = aCharacter.one;

const whereabouts = choice('Whereabouts', 'Where a party stands.', ['ON_THE_ROAD', 'IN_CAMP', 'ARRIVED']);

const interruption = choice(
  'AdvanceInterruption',
  'ROLLS: the clock waits for players. LIMIT: it has done all that one advance may.',
  ['ROLLS', 'LIMIT'],
);

const tollParams = { character, tolls: open(z.array(toll)) };

export const PARAMS = {
  clockAdvanced: {
    from: open(minute),
    to: open(minute),
    /** Null while the party travels. */
    activity: open(activity.nullable()),
    covered: open(distance.nullable()),
    whereabouts: open(whereabouts.nullable()),
    spells: open(z.array(spell)),
    interruption: open(interruption.nullable()),
    /** Those in sight who died in this entry's share of the advance. */
    dead: aCharacter.many,
  },
  legsBegun: { stages: open(z.array(stage)) },
  partyCamped: { camps: open(z.int()), at: open(distance), until: open(minute) },
  travellerSpent: { character, times: open(z.int()), minute: open(minute) },
  testsMade: {
    character,
    healer: aCharacter.maybe,
    scores: open(z.array(score)),
    tests: onRequest(testRows),
  },
  talliesChanged: tollParams,
  afflictionsChanged: tollParams,
};

/** One of these facts as a viewer has it. */
export type Told<Name extends keyof typeof PARAMS> = Seen<(typeof PARAMS)[Name]>;
