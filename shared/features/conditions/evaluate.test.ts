import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { conditionFrom, catalogueOf } from './catalogue.ts';
import { conditionInfluences, conditionsInForce } from './evaluate.ts';

const catalogue = catalogueOf(
  [
    { name: 'Asleep', implies: ['Blind', 'Lying Down'] },
    { name: 'Blind', replaces: ['Squinting'], grants: [{ all: ['Sight'], condition: 'Unseen' }] },
    { name: 'Squinting', rules: [{ any: ['Sight', 'Aim'], kind: 'STEPS' }] },
    {
      name: 'Lying Down',
      rules: [{ on: 'AGAINST', all: ['Attack'], none: ['Ranged'], kind: 'STEPS', amount: -1 }],
    },
    { name: 'Unseen', rules: [{ on: 'AGAINST', kind: 'STEPS', amount: 2 }] },
    { name: 'Scarred', stacks: true, rules: [{ kind: 'STEPS' }] },
    { name: "Hen's Egg", implies: ['Hen'] },
    { name: 'Hen', implies: ["Hen's Egg"] },
  ].map(conditionFrom),
);

const held = (names) => names.map((name) => ({ name }));
const effects = (own, target, tags) =>
  conditionInfluences(catalogue, { own: held(own), target: held(target), tags }).map(
    ({ source, amount }) => `${source} ${amount}`,
  );

describe('conditions in force', () => {
  test('an implied one says where it comes from, and one that is replaced does not count', () => {
    expect(
      conditionsInForce(catalogue, [{ name: 'Squinting' }, { name: 'Asleep', source: 'a draught' }]),
    ).toEqual([
      { name: 'Asleep', source: 'a draught', impliedBy: null },
      { name: 'Blind', source: null, impliedBy: 'Asleep' },
      { name: 'Lying Down', source: null, impliedBy: 'Asleep' },
    ]);
  });

  test('two that imply each other count once each', () => {
    expect(conditionsInForce(catalogue, held(['Hen'])).map(({ name }) => name)).toEqual(['Hen', "Hen's Egg"]);
  });

  test('a name is found as people type it', () => {
    expect(catalogue.get('\uFEFF hen’s  EGG').name).toBe("Hen's Egg");
    expect(() => catalogue.get('Duck')).toThrow('There is no condition called "Duck".');
  });
});

describe('their effects on a roll', () => {
  test('a rule counts once however many of its tags match, and a repeat only if it stacks', () => {
    expect(effects(['Squinting', 'Squinting'], [], ['Sight', 'Aim'])).toEqual(['Squinting 1']);
    expect(effects(['Scarred', 'Scarred'], [], [])).toEqual(['Scarred 1', 'Scarred 1']);
  });

  test("a rule against the bearer counts for the target's alone", () => {
    expect(effects([], ['Asleep'], ['Attack'])).toEqual(['Target: Lying Down (from Asleep) -1']);
    expect(effects([], ['Asleep'], ['Attack', 'Ranged'])).toEqual([]);
    expect(effects(['Lying Down'], [], ['Attack'])).toEqual([]);
  });

  test('a granted condition does not add to the same one held', () => {
    expect(effects(['Blind'], [], ['Sight'])).toEqual(['Target: Unseen (from Blind) 2']);
    expect(effects(['Blind'], ['Unseen'], ['Sight'])).toEqual(['Target: Unseen 2']);
  });

  test('the order in which they were gained changes nothing', () => {
    const names = fc.array(fc.constantFrom(...catalogue.all.map(({ name }) => name)));
    const tags = fc.subarray(['Sight', 'Aim', 'Attack', 'Ranged']);
    fc.assert(
      fc.property(names, names, tags, (own, target, tags) => {
        expect(effects(own.toReversed(), target.toReversed(), tags).sort()).toEqual(
          effects(own, target, tags).sort(),
        );
      }),
    );
  });
});
