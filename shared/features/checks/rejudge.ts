// Judging the same faces again, from what the roll recorded and not from today's table.
import { refuse } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import type { GameRules, GameTypes } from '../../engine/game.ts';
import type { Influence } from '../conditions/influence.ts';
import { refuseIfFinal, reviseAnswer } from '../requests/answers.ts';
import type { Adjustment } from '../rolls/check-schema.ts';
import type { CheckRoll, RecordedCheck } from '../rolls/schema.ts';
import { logRoll } from '../rolls/throw.ts';
import { outcomeReplaced } from './facts.ts';
import { planFrom } from './inputs.ts';
import { adjustPlan } from './plan.ts';
import { judge, refuseIfForbidden } from './roll.ts';

/** These are inputs as they stand, so a roll records them only among its adjustments. */
const isModifier = ({ origin }: Adjustment): boolean => origin.kind === 'EXTRA' || origin.kind === 'POINT';

export const waivedIn = ({ inputs, adjustments }: RecordedCheck): string[] =>
  inputs?.waive ?? adjustments.filter(({ waived }) => waived).map(({ id }) => id);

/** A check planned again from its inputs, with more modifiers and exactly those in `waive` set aside. */
export function replan<T extends GameTypes>(
  game: GameRules<T>,
  check: RecordedCheck<T>,
  added: readonly Influence[] = [],
  waive = waivedIn(check),
): RecordedCheck<T> {
  // A roll without inputs still has its basis and adjustments, which is all that these two edits need.
  if (!check.inputs) return { ...check, ...adjustPlan(game, check, added, waive) };
  const { choice, targetHidden, adjustments } = check;
  const recorded = { ...check.inputs, waive };
  const modifiers = [...adjustments.filter(isModifier), ...added];
  return { ...check, ...planFrom(game, { choice, targetHidden, modifiers, recorded }), inputs: recorded };
}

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
  logRoll(draft, roll);
  draft.record(outcomeReplaced, { was: earlier.check.verdict.outcome });
  draft.behindTheScreen(() => {
    draft.game.afterRejudging?.(draft, roll, earlier);
    reviseAnswer(draft, roll, earlier);
  });
}
