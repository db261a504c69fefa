// How a recap tells several advances together: by where they led and what they left, with no clock readings.
import { listOf } from '../../basics/text.ts';
import { DAY } from '../clock/time.ts';
import type { Told } from './account-params.ts';
import { describeDistance, describeSpells, listPlaces, roughly } from './account-words.ts';
import { addedUp, addTolls } from './sum-up.ts';

export function storyOfAdvances(run: Told<'clockAdvanced'>[]): string[] {
  const minutes = run.reduce((sum, { from, to }) => sum + to - from, 0);
  const distances = run.flatMap(({ covered }) => covered ?? []);
  const spells = addedUp(
    run.flatMap((each) => each.spells),
    ({ weather }) => weather,
    (earlier, later) => ({ ...later, minutes: earlier.minutes + later.minutes }),
  );
  const weather = describeSpells(spells, minutes);
  const time = `${roughly(minutes)}${weather && `, through ${weather}`}`;
  const [first] = distances;
  if (first) {
    const leagues = distances.reduce((sum, each) => sum + each.leagues, 0);
    return [`The party covers ${describeDistance({ ...first, leagues })} in ${time}`];
  }
  if (minutes < DAY) return [];
  const rested = run.every(({ activity }) => activity === 'RESTING');
  return [`The party ${rested ? 'rests' : 'stays where it is'} for ${time}`];
}

export const namedPlaces = (run: Told<'legsBegun'>[]): string[] =>
  run.flatMap(({ stages }) => stages.flatMap(({ place }) => place || []));

export const storyOfStages = (run: Told<'legsBegun'>[]): string =>
  `The party reaches ${listPlaces(namedPlaces(run))}`;

/** What became of those who end up otherwise than they began. Those who fared alike are told together. */
export function storyOfTolls(run: Told<'talliesChanged'>[]): string[] {
  const byTraveller = addedUp(
    run,
    ({ character }) => character.id,
    (earlier, later) => ({ ...later, tolls: addTolls([...earlier.tolls, ...later.tolls]) }),
  );
  const fates = byTraveller.map(({ character, tolls }) => {
    const changed = tolls.filter(({ before, after }) => before !== after);
    const left = listOf(changed.flatMap(({ name, after }) => (after > 0 ? `${name} ${after}` : [])));
    const healed = listOf(changed.flatMap(({ name, after }) => (after > 0 ? [] : name)));
    return { names: [character.name], left, healed };
  });
  return addedUp(
    fates.filter(({ left, healed }) => left || healed),
    ({ left, healed }) => `${left}/${healed}`,
    (earlier, later) => ({ ...later, names: [...earlier.names, ...later.names] }),
  ).map(({ names, left, healed }) => {
    const [recovers, is] = names.length > 1 ? ['recover', 'are'] : ['recovers', 'is'];
    const parts = [healed && `${recovers} from ${healed}`, left && `${is} left with ${left}`];
    return `${listOf(names)} ${parts.filter(Boolean).join(', and ')}`;
  });
}
