import type { EntryHooks } from '../../engine/feature.ts';
import type { RollEntry } from './entry-schema.ts';
import type { Roll } from './schema.ts';
import { rollAccess, summariseRoll, viewCheckRoll, viewRoll } from './view.ts';

declare module '../../engine/event.ts' {
  interface Marks {
    roll?: Roll;
  }
}

export const rollEntries: EntryHooks = {
  // What follows from a roll would give its result away.
  withholdsFacts: ({ roll }, viewer) => roll !== undefined && !rollAccess(roll, viewer).result,

  complete(entry, { roll, command }, { game, viewer }) {
    const sees = roll && rollAccess(roll, viewer);
    if (!roll || !sees || sees.unseen) return;
    const reviser = roll.revision && game.commands.find(({ name }) => name === command);
    const fields = viewRoll(roll, sees, reviser?.amendsWith);
    const checked = roll.check && viewCheckRoll(game, roll.check, sees);
    Object.assign(entry, fields, checked, { __typename: checked ? 'CheckRoll' : 'DiceRoll' });
    entry.details = entry.facts.flatMap(({ lines }) => lines);
    entry.summary = summariseRoll(entry as RollEntry);
    if (checked) {
      const involved = [checked.characterId, checked.targetId, ...entry.characterIds];
      entry.characterIds = [...new Set(involved.filter((id) => id !== null))];
    }
  },

  differsByViewer({ roll }) {
    const check = roll?.check;
    const veiled =
      check &&
      (check.difficultyHidden ||
        check.numbersHidden ||
        check.targetHidden ||
        check.characterHidden ||
        check.adjustments.some(({ concealed }) => concealed));
    return roll !== undefined && (roll.visibility !== 'PUBLIC' || veiled === true);
  },
};
