import { commandsFor } from '../../../engine/command.ts';
import { isGm } from '../../../engine/viewer.ts';
import { updateSheet } from '../../../features/characters/lookup.ts';
import { recallUnapplied } from '../../../features/checks/applying.ts';
import { rejudge } from '../../../features/checks/rejudge.ts';
import { replan } from '../../../features/checks/replan.ts';
import { rollSeq } from '../../../features/rolls/commands.ts';
import { luckSpent } from '../check/facts.ts';
import { LUCK, luckInfluence, luckRefusal } from '../luck.ts';
import { refuseBeforeBalance } from '../play/rechecks.ts';
import { luckUse, type Ghostburn } from '../schema.ts';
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
    use: luckUse.default('BONUS').describe('What the point does.'),
  },
  recalls: (input) => input.seq,
  run(draft, { seq, use }) {
    const roll = recallUnapplied(draft, seq);
    const { id, sheet } = playsRoller(draft, roll);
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
    const luck = luckInfluence(sheet, tags, use);
    draft.record(luckSpent, { character, use, bonus: use === 'BONUS' ? luck.amount : null });
    rejudge(draft, roll, replan(draft.game, roll.check, [luck]));
  },
});
