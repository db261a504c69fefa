// How a recap tells several advances together: by where they led and what they left, with no clock readings.
import { listOf } from '../../basics/text.ts';
import { DAY } from '../clock/time.ts';
import type { Told } from './account-params.ts';
import { describeDistance, listPlaces, roughly } from './account-words.ts';
import { addedUp, addTolls } from './sum-up.ts';

export function storyOfAdvances(run: Told<'clockAdvanced'>[]): string[] {
  const minutes = run.reduce((sum, { from, to }) => sum + to - from, 0);
  const distances = run.flatMap(({ covered }) => covered ?? []);
  const [first] = distances;
  if (first) {
    const leagues = distances.reduce((sum, each) => sum + each.leagues, 0);
    return [`The party covers ${describeDistance({ ...first, leagues })} in ${roughly(minutes)}`];
  }
  if (minutes < DAY) return [];
  const rested = run.every(({ activity }) => activity === 'RESTING');
  return [`The party ${rested ? 'rests' : 'stays where it is'} for ${roughly(minutes)}`];
}

export const namedPlaces = (run: Told<'legsBegun'>[]): string[] =>
  run.flatMap(({ stages }) => stages.flatMap(({ place }) => place || []));

export const storyOfStages = (run: Told<'legsBegun'>[]): string =>
  `The party reaches ${listPlaces(namedPlaces(run))}`;

/** A line for each traveller who ends up otherwise than they began. */
export function storyOfTolls(run: Told<'talliesChanged'>[]): string[] {
  const byTraveller = addedUp(
    run,
    ({ character }) => character.id,
    (earlier, later) => ({ ...later, tolls: addTolls([...earlier.tolls, ...later.tolls]) }),
  );
  return byTraveller.flatMap(({ character, tolls }) => {
    const changed = tolls.filter(({ before, after }) => before !== after);
    const left = changed.flatMap(({ name, after }) => (after > 0 ? `${name} ${after}` : []));
    const healed = changed.flatMap(({ name, after }) => (after > 0 ? [] : name));
    const parts = [
      ...(healed.length > 0 ? [`recovers from ${listOf(healed)}`] : []),
      ...(left.length > 0 ? [`is left with ${listOf(left)}`] : []),
    ];
    return parts.length > 0 ? `${character.name} ${parts.join(', and ')}` : [];
  });
}
