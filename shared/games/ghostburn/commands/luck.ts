import { choice } from '../../../basics/fields.ts';
import { commandsFor } from '../../../engine/command.ts';
import { isGm } from '../../../engine/viewer.ts';
import { updateSheet } from '../../../features/characters/lookup.ts';
import { recallUnapplied } from '../../../features/checks/applying.ts';
import { rejudge } from '../../../features/checks/roll.ts';
import { rollSeq } from '../../../features/rolls/commands.ts';
import { LUCK, LUCK_USES, luckRefusal } from '../luck.ts';
import { refuseBeforeBalance } from '../play/rechecks.ts';
import type { Ghostburn } from '../schema.ts';
import { luckBonus } from '../sheet.ts';
import { playsRoller } from './roller.ts';

const command = commandsFor<Ghostburn>();

export const spendLuck = command({
  name: 'spendGhostburnLuck',
  description:
    "Spends one of the roller's Luck on a finished check, and judges the same faces again. Once a roll. A use that the spender can see would change nothing is refused as `NO_EFFECT`.",
  who: 'PLAYER',
  kind: 'ROLL',
  amendsWith: LUCK,
  input: {
    seq: rollSeq,
    use: choice(
      'GhostburnLuckUse',
      'BONUS adds 2, or 3 on the favored skill. FADE turns a Glitch into a Fade.',
      LUCK_USES,
    )
      .default('BONUS')
      .describe('What the point does.'),
  },
  recalls: (input) => input.seq,
  run(draft, { seq, use }) {
    const roll = recallUnapplied(draft, seq);
    const { id, name, sheet } = playsRoller(draft, roll);
    refuseBeforeBalance(draft, roll);
    const { adjustments, verdict, tags, difficultyHidden } = roll.check;
    const veiled = difficultyHidden && !isGm(draft.viewer) && roll.check.terms.kind !== 'INJURY';
    const faces = roll.dice.map(({ face }) => face);
    const refusal = luckRefusal(
      sheet,
      { terms: veiled ? null : roll.check.terms, tags, adjustments, verdict, faces },
      use,
    );
    if (refusal) throw refusal;
    const character = updateSheet(draft, id, { luckSpent: sheet.luckSpent + 1 });
    draft.note(`${name} spends Luck`, character);
    const effect =
      use === 'BONUS' ? { kind: 'BONUS', amount: luckBonus(sheet, tags) } : { kind: 'RESCUE', amount: 1 };
    rejudge(draft, roll, [{ source: LUCK, ...effect }]);
  },
});
