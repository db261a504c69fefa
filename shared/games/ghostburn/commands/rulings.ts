import { refuse } from '../../../basics/refusal.ts';
import { commandsFor } from '../../../engine/command.ts';
import type { Draft } from '../../../engine/draft.ts';
import { wasApplied, wasAppliedBeforeUpgrade } from '../../../features/checks/applying.ts';
import { appliedResultStands } from '../../../features/checks/facts.ts';
import { rejudge } from '../../../features/checks/rejudge.ts';
import { replan } from '../../../features/checks/replan.ts';
import { recallCheck } from '../../../features/checks/roll.ts';
import { rollSeq } from '../../../features/rolls/commands.ts';
import type { CheckRoll, RecordedCheck } from '../../../features/rolls/schema.ts';
import { checkRuled, rulingWithdrawn } from '../check/facts.ts';
import type { Check, Ghostburn } from '../schema.ts';
import { ladderEnd } from '../schema/codes.ts';

const command = commandsFor<Ghostburn>();

/** Whether anything has come of the recalled roll that a new judgement would leave out of date. */
export function noteStaleResult(draft: Draft<Ghostburn>): void {
  if (wasApplied(draft)) draft.record(appliedResultStands, { undoable: !wasAppliedBeforeUpgrade(draft) });
}

export function noteRuling(draft: Draft<Ghostburn>, { check: { terms, basis } }: CheckRoll<Ghostburn>): void {
  if (terms.ruling) draft.record(checkRuled, { ruling: terms.ruling, byGm: basis.ruled !== null });
}

/** A GM's word replaces the rule for checks off the ladder. A roll without inputs has only its basis to hold it. */
function withRuling(check: RecordedCheck<Ghostburn>, ruling: Check['ruling']): RecordedCheck<Ghostburn> {
  const { choice, basis, inputs } = check;
  if (!inputs) return { ...check, basis: { ...basis, ruled: ruling, decideOffLadder: false } };
  const rules = inputs.readings.rules.filter((rule) => rule !== 'decideOffLadder');
  return {
    ...check,
    choice: { ...choice, ruling, decideOffLadder: false },
    inputs: { ...inputs, readings: { ...inputs.readings, rules } },
  };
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
    const { terms } = roll.check;
    if (terms.kind === 'INJURY') refuse('BAD_USER_INPUT', 'An injury roll has no difficulty to rule on.');
    if (terms.ruling === ruling) refuse('NO_EFFECT', 'That is how the check already stands.');
    if (ruling === null) draft.record(rulingWithdrawn, {});
    rejudge(draft, roll, replan(draft.game, withRuling(roll.check, ruling)));
  },
});
