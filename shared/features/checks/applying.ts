// What any game asks before a roll's result is put on a sheet, as damage or healing is.
import { refuse } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import { standingEvents } from '../../engine/threads.ts';
import { isGm } from '../../engine/viewer.ts';
import type { CheckRoll } from '../rolls/schema.ts';
import { recallCheck } from './roll.ts';

/** For a command that puts its recalled roll on a sheet. `recallToApply` does it. */
export function markApplied(draft: Draft): void {
  draft.marks.appliesRoll = true;
}

export const wasApplied = (draft: Draft): boolean =>
  standingEvents(draft).some(({ appliesRoll }) => appliesRoll);

/** An entry from before an upgrade can't be undone, so only the sheet can put its result right. */
export const wasAppliedBeforeUpgrade = (draft: Draft): boolean =>
  standingEvents(draft).some(({ appliesRoll, beforeUpgrade }) => appliesRoll && beforeUpgrade);

export function requireUnapplied(draft: Draft): void {
  if (wasAppliedBeforeUpgrade(draft))
    refuse('ALREADY_DONE', 'That roll was applied before the upgrade, so correct the sheet by hand.');
  if (wasApplied(draft)) refuse('ALREADY_DONE', 'That roll has already been applied. Undo that first.');
}

/** A check that can still be changed, as by Luck or Destiny: it is not secret, and nothing has come of it. */
export function recallUnapplied<T extends GameTypes>(draft: Draft<T>, seq: number): CheckRoll<T> {
  const roll = recallCheck(draft, seq);
  if (roll.visibility === 'SECRET')
    refuse('CONFLICT', 'Others would see the effect of a secret roll. Reveal it first.');
  requireUnapplied(draft);
  return roll;
}

/**
 * A check that the actor may apply, and now does. A player could repeat a secret roll
 * until it is good and reveal only that one, so applying a revealed one is left to a GM.
 */
export function recallToApply<T extends GameTypes>(draft: Draft<T>, seq: number): CheckRoll<T> {
  const roll = recallUnapplied(draft, seq);
  if (!isGm(draft.viewer) && draft.surroundings.thread.some((each) => each.roll?.visibility === 'SECRET'))
    refuse('FORBIDDEN', 'That was rolled in secret, so a GM applies it.');
  markApplied(draft);
  return roll;
}
