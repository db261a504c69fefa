import { refuse } from '../../../basics/refusal.ts';
import { commandsFor } from '../../../engine/command.ts';
import type { Draft } from '../../../engine/draft.ts';
import { wasApplied } from '../../../features/checks/applying.ts';
import { recallCheck, rejudge } from '../../../features/checks/roll.ts';
import { rollSeq } from '../../../features/rolls/commands.ts';
import type { CheckRoll } from '../../../features/rolls/schema.ts';
import type { Ghostburn } from '../schema.ts';
import { ladderEnd } from '../schema/codes.ts';

const command = commandsFor<Ghostburn>();

/** Whether anything has come of the recalled roll that a new judgement would leave out of date. */
export function noteStaleResult(draft: Draft<Ghostburn>): void {
  if (wasApplied(draft)) draft.note('What it dealt or healed stands. Undo that to apply the new result.');
}

/** The log says so even where the difficulty is hidden. */
export function noteRuling(draft: Draft<Ghostburn>, { check: { terms, basis } }: CheckRoll<Ghostburn>): void {
  if (!terms.ruling) return;
  const why = basis.ruled ? ' by the GM' : ', as it is off the ladder';
  draft.note(`Ruled ${terms.ruling.toLowerCase()}${why}`);
}

export const ruleCheck = command({
  name: 'ruleGhostburnCheck',
  description:
    "GM only. Rules a finished check trivial or impossible, such as a player's own, and sets its dice aside.",
  who: 'GM',
  kind: 'ROLL',
  input: {
    seq: rollSeq,
    ruling: ladderEnd.nullable().describe('The ruling. Null takes one back, and the dice count again.'),
  },
  recalls: (input) => input.seq,
  run(draft, { seq, ruling }) {
    const roll = recallCheck(draft, seq);
    const { basis, terms } = roll.check;
    if (terms.kind === 'INJURY') refuse('BAD_USER_INPUT', 'An injury roll has no difficulty to rule on.');
    if (terms.ruling === ruling) refuse('NO_EFFECT', 'That is how the check already stands.');
    const ruled = { ...basis, ruled: ruling, decideOffLadder: false };
    if (ruling === null) draft.note(`${draft.viewer.name} takes the ruling back`);
    rejudge(draft, { ...roll, check: { ...roll.check, basis: ruled } }, []);
  },
});
