// A condition is known by its name, so a name must mean one definition, and every name in use must have one.
import { foldName } from '../../basics/text.ts';
import type { Invariant } from '../../engine/invariants.ts';
import { catalogueAt } from './catalogue.ts';

const namesAreUnique: Invariant = {
  reads: ['customConditions'],
  check({ customConditions }) {
    const names = customConditions.map(({ name }) => foldName(name));
    const twin = customConditions.find(({ name }, place) => names.indexOf(foldName(name)) !== place);
    return twin && { problem: `two conditions would be called ${twin.name}` };
  },
};

const namesAreDefined: Invariant = {
  reads: ['customConditions', 'sceneConditions'],
  check(after, _before, game) {
    const catalogue = catalogueAt(game, after);
    const isStray = (name: string) => !catalogue.find(name);
    for (const { name, implies, replaces, grants } of after.customConditions) {
      const base = [...implies, ...replaces, ...grants.map(({ condition }) => condition)].find(isStray);
      if (base) return { problem: `${name} is built on ${base}`, remedy: 'Change that first.' };
    }
    const stray = after.sceneConditions.find(({ name }) => isStray(name));
    return (
      stray && {
        problem: `the scene would have ${stray.name} without its definition`,
        at: ['sceneConditions', stray.id],
      }
    );
  },
};

export const conditionInvariants = [namesAreUnique, namesAreDefined];
