// Judging the same faces again, from what the roll recorded and not from today's table.
import { refuse } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import { refuseIfFinal, refuseRevision, reviseAnswer } from '../requests/answers.ts';
import type { CheckRoll, RecordedCheck } from '../rolls/schema.ts';
import { logRoll } from '../rolls/throw.ts';
import { outcomeReplaced } from './facts.ts';
import { judge, refuseIfForbidden } from './roll.ts';

/** Makes this command's entry the `earlier` roll, judged by the `replanned` check. */
export function rejudge<T extends GameTypes>(
  draft: Draft<T>,
  earlier: CheckRoll<T>,
  replanned: RecordedCheck<T>,
): void {
  refuseIfFinal(draft);
  refuseIfForbidden(replanned, draft.viewer);
  const faces = earlier.dice.map(({ face }) => face);
  const { verdict, dice } = judge(draft.game, replanned, faces);
  // A check that is now decided without a roll has no total, and just sets its dice aside.
  const setAside = replanned.dice.count === 0 && verdict.total === null;
  if (!setAside && replanned.dice.count !== faces.length)
    refuse('BAD_USER_INPUT', 'That would change how many dice are rolled. Ask for a new roll instead.');
  const roll: CheckRoll<T> = {
    ...earlier,
    revision: 'AMENDED',
    expression: replanned.pool,
    dice,
    total: verdict.total,
    check: { ...replanned, dice: { ...replanned.dice, count: faces.length }, verdict },
  };
  refuseRevision(draft, roll, earlier);
  logRoll(draft, roll);
  draft.record(outcomeReplaced, { was: earlier.check.verdict.outcome, total: earlier.total });
  draft.behindTheScreen(() => {
    draft.game.afterRejudging?.(draft, roll, earlier);
    reviseAnswer(draft, roll, earlier);
  });
}
