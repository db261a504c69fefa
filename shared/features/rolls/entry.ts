import type { EntryHooks } from '../../engine/feature.ts';
import type { CheckRollEntry } from './entry-schema.ts';
import type { Roll } from './schema.ts';
import { keepsAnythingBack, rollAccess, summariseRoll, viewCheckRoll, viewRoll } from './view.ts';

declare module '../../engine/event.ts' {
  interface Marks {
    roll?: Roll;
  }
}

export const rollEntries: EntryHooks = {
  // What follows from a roll would give its result away.
  withholdsFacts: ({ roll }, viewer) => roll !== undefined && !rollAccess(roll, viewer).result,

  specialise(entry, { roll, command }, { game, viewer }) {
    const sees = roll && rollAccess(roll, viewer);
    if (!roll || !sees || sees.unseen) return undefined;
    const reviser = roll.revision && game.commands.find(({ name }) => name === command);
    const dice = viewRoll(roll, sees, reviser?.amendsWith);
    const details = entry.facts.flatMap(({ lines }) => lines);
    if (!roll.check)
      return { __typename: 'DiceRoll', ...entry, ...dice, details, summary: summariseRoll(dice) };

    const check = viewCheckRoll(game, roll.check, sees);
    const involved = [check.characterId, check.targetId, ...entry.characterIds].filter((id) => id !== null);
    // `Object.assign` would give V8's slow kind of object, which costs every socket and every copy.
    const whole: CheckRollEntry = {
      __typename: 'CheckRoll',
      ...entry,
      ...dice,
      ...check,
      details,
      characterIds: [...new Set(involved)],
    };
    whole.summary = summariseRoll(whole);
    return whole;
  },

  differsByViewer: ({ roll }) => roll !== undefined && keepsAnythingBack(roll),
};
