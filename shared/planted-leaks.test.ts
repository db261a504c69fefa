// The two-worlds test can fail. Each of these swaps one declaration or function for a faulty one, and random play
// must find it.
import { expect, test } from 'vitest';
import { playTwoWorlds } from '../test/support/two-worlds/play.ts';
import { compareWithWholeTable } from '../test/support/two-worlds/projection.ts';
import { whileSwapped } from '../test/support/two-worlds/world.ts';
import { refuse } from './basics/refusal.ts';
import { Draft } from './engine/draft.ts';
import { patchFor } from './engine/patch-for.ts';
import { Viewpoint } from './engine/viewpoint.ts';
import { harmed } from './features/characters/facts.ts';
import { rollEntries } from './features/rolls/entry.ts';

const MOST_SEEDS = 30;

/** The first failure of random play while `holder[key]` is what `fault` makes of it. */
function failureWith(holder, key, fault, game, watch) {
  return whileSwapped(holder, key, { value: fault(holder[key]) }, () => {
    try {
      for (let seed = 1; seed <= MOST_SEEDS; seed++) playTwoWorlds(game, seed, { moves: 200, watch });
      return 'Nothing was found.';
    } catch (error) {
      return error.message;
    }
  });
}

const withCheckEdited = (edit) => (specialise) => (entry, event, sight) => {
  const { roll } = event;
  return specialise(
    entry,
    roll?.check ? { ...event, roll: { ...roll, check: edit(roll.check) } } : event,
    sight,
  );
};

test.each([
  ['toward', 'ROLLER', 'CHRONICLE'],
  ['of', 'TARGET', 'GHOSTBURN'],
])("it finds a condition %s a hidden NPC among a player's adjustments", (_relation, side, game) => {
  const shown = (each) =>
    each.concealed && each.origin.side === side ? { ...each, concealed: false, secret: false } : each;
  const fault = withCheckEdited((check) => ({ ...check, adjustments: check.adjustments.map(shown) }));
  expect(failureWith(rollEntries, 'specialise', fault, game)).toMatch(/^ {2}entry\.check\.adjustments/m);
});

test('it finds ids that count what an entry made', () => {
  const counts = new WeakMap();
  function countedId(noun) {
    counts.set(this, (counts.get(this) ?? 0) + 1);
    return `${noun}-${this.seq}-${counts.get(this)}`;
  }
  expect(failureWith(Draft.prototype, 'newId', () => countedId, 'GHOSTBURN')).toMatch(/"\w+-\d+-2"/);
});

test("it finds a patch for a scene's end that lists who was hurt", () => {
  const fault = (specialise) => (entry, event, sight) => {
    const isKnown = ({ path: [part, id] }) => part === 'characters' && sight.knows(part, id);
    if (event.command === 'endScene') entry.patch = patchFor(event.changes.filter(isKnown), sight);
    return specialise(entry, event, sight);
  };
  expect(failureWith(rollEntries, 'specialise', fault, 'CHRONICLE')).toMatch(/endScene.*\n {2}entry\.patch/);
});

test.each(['GHOSTBURN', 'CHRONICLE'])('it finds hidden hit points that are made public in %s', (game) => {
  const fault = (reserve) => ({ ...reserve, openness: 'OPEN' });
  expect(failureWith(harmed.params, 'reserve', fault, game)).toMatch(/^ {2}entry\.facts\.\d+\.reserve/m);
});

test("it lets a roll's outcome excuse no more than the outcome", () => {
  const fault = (specialise) => (entry, event, sight) => {
    const roll = specialise(entry, event, sight);
    if (roll?.verdict) roll.verdict.margin = event.roll.check.verdict.margin;
    return roll;
  };
  expect(failureWith(rollEntries, 'specialise', fault, 'CHRONICLE')).toMatch(/^ {2}entry\.verdict\.margin/m);
});

test('it finds a refusal that tells a hidden character from none', () => {
  const fault = (find) =>
    function (collection, id) {
      const found = find.call(this, collection, id);
      const isHidden =
        !found && collection === 'characters' && this.whole.characters.some((each) => each.id === id);
      return isHidden ? refuse('NOT_FOUND', 'They are out of sight.') : found;
    };
  expect(failureWith(Viewpoint.prototype, 'find', fault, 'GHOSTBURN')).toMatch(/^ {2}refusal\.message/m);
});

test("it finds a player's edit that drops what they cannot see", () => {
  const fault = (put) =>
    function (collection, record) {
      this.behindTheScreen(() => put.call(this, collection, record));
    };
  const failure = failureWith(Draft.prototype, 'put', fault, 'GHOSTBURN', compareWithWholeTable);
  expect(failure).toMatch(/^Secrecy changes the result/);
});
