import type { GameRules, GameTypes } from '../../engine/game.ts';
import type { Influence } from '../conditions/influence.ts';
import type { Adjustment } from '../rolls/check-schema.ts';
import type { RecordedCheck } from '../rolls/schema.ts';
import { planFrom } from './inputs.ts';
import { adjustPlan } from './plan.ts';
import { asStored } from './waivers.ts';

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
  // An id is first looked for among the adjustments as the roll worded them.
  const recorded = { ...check.inputs, waive: asStored(waive, adjustments) };
  const modifiers = [...adjustments.filter(isModifier), ...added];
  const plan = planFrom(game, { choice, targetHidden, modifiers, recorded });
  return { ...check, ...plan, inputs: { ...recorded, waive: asStored(recorded.waive, plan.adjustments) } };
}
