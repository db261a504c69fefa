// How a recap tells several advances together: by where they led and what they left, with no clock readings.
import { listOf, plural } from '../../basics/text.ts';
import { DAY } from '../clock/time.ts';
import type { Told } from './account-params.ts';
import type { Toll } from './account-schema.ts';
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

/** Such as "fatigue 1 and 2 injuries". */
const levels = (tolls: Toll[]): string =>
  listOf(
    tolls.map(({ name, singular, after }) => (singular ? plural(after, singular, name) : `${name} ${after}`)),
  );

/** What became of those who end up otherwise than they began. Those who fared alike are told together. */
export function storyOfTolls(run: Told<'talliesChanged'>[]): string[] {
  const byTraveller = addedUp(
    run,
    ({ character }) => character.id,
    (earlier, later) => ({ ...later, tolls: addTolls([...earlier.tolls, ...later.tolls]) }),
  );
  const fates = byTraveller.map(({ character, tolls }) => {
    const changed = tolls.filter(({ before, after }) => before !== after);
    const lasting = changed.filter(({ after }) => after > 0);
    return {
      names: [character.name],
      healed: listOf(changed.flatMap(({ name, after }) => (after > 0 ? [] : name))),
      eased: levels(lasting.filter(({ before, after }) => after < before)),
      worse: levels(lasting.filter(({ before, after }) => after > before)),
    };
  });
  return addedUp(
    fates.filter(({ healed, eased, worse }) => healed || eased || worse),
    ({ healed, eased, worse }) => `${healed}/${eased}/${worse}`,
    (earlier, later) => ({ ...later, names: [...earlier.names, ...later.names] }),
  ).map(({ names, healed, eased, worse }) => {
    const [recovers, is] = names.length > 1 ? ['recover', 'are'] : ['recovers', 'is'];
    const parts = [
      healed && `${recovers} from ${healed}`,
      eased && `${is} down to ${eased}`,
      worse && `${is} left with ${worse}`,
    ];
    return `${listOf(names)} ${parts.filter(Boolean).join(', and ')}`;
  });
}
