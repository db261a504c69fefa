// What conditions do to a check that has been rolled, from what the roll recorded.
import { isSame } from '../../../basics/changes.ts';
import type { Situation } from '../../../features/checks/game.ts';
import type { Held } from '../../../features/conditions/evaluate.ts';
import type { Influence } from '../../../features/conditions/influence.ts';
import type { RecordedCheck } from '../../../features/rolls/schema.ts';
import type { Ghostburn } from '../schema.ts';
import { ATTITUDES, type Attitude } from '../vocabulary.ts';
import { attitudeOn, attitudeSource, conditionsOn, shiftsOn } from './influences.ts';
import { attitudeOfTarget, isBareResilience } from './plan.ts';
import { taskOf, type Task } from './task.ts';

type Here = Situation<Ghostburn>;

/** These sway an attitude, and leave no adjustment of their own. */
const UNRECORDED = ['Ally', 'Break', 'Compliant', 'Entertained'];

const attitudesIn = (influences: readonly Influence[]): string[] =>
  influences
    .filter(({ kind, source }) => kind === 'STEP' && ATTITUDES.map(attitudeSource).includes(source))
    .map(({ source }) => source);

/**
 * A roll records only the attitude that it met, and a GM often moves that straight afterwards. So this starts from
 * whichever attitude explains the roll, trying the target as they are now first.
 */
function attitudeInHindsight(
  here: Here,
  then: Here,
  task: Task,
  check: RecordedCheck<Ghostburn>,
): Influence[] {
  const counted = attitudesIn(check.adjustments.filter(({ waived }) => !waived));
  const now = attitudeOfTarget(then);
  const swaying = then.target?.conditions.filter(({ name }) => UNRECORDED.includes(name)) ?? [];
  const assuming = (usual: Attitude | null, held: Held[]) => (situation: Here) =>
    attitudeOn({ ...situation, targetConditions: [...situation.targetConditions, ...held] }, task, usual);
  const guesses = [assuming(now, swaying), ...[now, ...ATTITUDES].map((usual) => assuming(usual, []))];
  return guesses.find((guess) => isSame(attitudesIn(guess(then)), counted))?.(here) ?? [];
}

export function inHindsight(here: Here, check: RecordedCheck<Ghostburn>, then: Here): Influence[] {
  const { choice, basis } = check;
  // Nothing is looked up on the sheet, which may have lost the weapon since.
  const task = { ...taskOf({ ...choice, weapon: null }, null), tags: check.tags };
  if (choice.kind === 'INJURY' || isBareResilience(choice, task)) return [];
  const shifts = shiftsOn(here, { ...choice, shifts: [] }, task);
  const tags = task.tags.filter((tag) => !shifts.dropped.includes(tag));
  return [
    ...conditionsOn(here, tags),
    ...attitudeInHindsight(here, then, task, check),
    ...shifts.influences,
  ].filter(({ kind }) => kind !== 'ACTION_COST' || basis.actionCost > 0);
}
