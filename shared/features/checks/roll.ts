import { isSame } from '../../basics/changes.ts';
import { refuse } from '../../basics/refusal.ts';
import { listOf } from '../../basics/text.ts';
import type { Die, RollDie } from '../../dice/die.ts';
import type { Draft } from '../../engine/draft.ts';
import type { GameRules, GameTypes } from '../../engine/game.ts';
import { GM_VIEWER, isGm, type Viewer } from '../../engine/viewer.ts';
import { isConcealed } from '../characters/access.ts';
import { recordAnswer } from '../requests/answers.ts';
import { excuse } from '../requests/lifetime.ts';
import { seeksPermission } from './seeks-permission.ts';
import type { Plan, Verdict } from '../rolls/check-schema.ts';
import { recallRoll } from '../rolls/recall.ts';
import type { CheckRoll, RecordedCheck, RollOptions } from '../rolls/schema.ts';
import { followUp, logThrow, newRoll, throwDice } from '../rolls/throw.ts';
import { attemptAt, planAttempt, type Attempt, type CheckChoices } from './attempt.ts';
import { forbiddenBy } from './plan.ts';
import { refuseIfChanged } from './preview.ts';
import { replan } from './replan.ts';

export interface Judged {
  verdict: Verdict;
  dice: Die[];
}

export const drawFaces = ({ dice }: Pick<Plan, 'dice'>, die: RollDie): number[] =>
  Array.from({ length: dice.count }, () => die(dice.sides));

export function judge<T extends GameTypes>(
  game: GameRules<T>,
  plan: Plan<T>,
  faces: readonly number[],
): Judged {
  const { kept, ...verdict } = game.resolve(plan.terms, faces);
  const { sides } = plan.dice;
  return {
    verdict,
    dice: faces.map((face, index) => ({
      sides,
      face,
      value: face,
      kept: verdict.total !== null && (kept[index] ?? true),
    })),
  };
}

/** A roll that the table makes in passing. It is not an entry of its own, so the caller records it. */
export function rollInPassing<T extends GameTypes>(
  draft: Draft<T>,
  choices: CheckChoices<T['check']>,
): Judged & { plan: Plan<T> } {
  const { plan } = planAttempt(draft.game, draft.state, GM_VIEWER, choices);
  return { plan, ...judge(draft.game, plan, drawFaces(plan, draft.surroundings.die)) };
}

export function refuseIfForbidden(plan: Plan, viewer: Viewer): void {
  const reasons = forbiddenBy(plan, isGm(viewer));
  if (reasons.length > 0)
    refuse(
      'FORBIDDEN',
      `${plan.title} is ruled out by ${listOf(reasons)}. A GM can waive that and allow it.`,
    );
}

function recordOf<T extends GameTypes>(attempt: Attempt<T>, verdict: Verdict): RecordedCheck<T> {
  const { inputs, roller, target } = attempt;
  return {
    choice: inputs.choice,
    inputs: inputs.recorded,
    verdict,
    characterId: roller?.id ?? null,
    characterName: roller?.name ?? null,
    characterHidden: roller !== null && isConcealed(roller),
    targetId: target?.id ?? null,
    targetName: target?.name ?? null,
    targetHidden: inputs.targetHidden,
    difficultyHidden: attempt.difficultyHidden,
    numbersHidden: roller?.numbersHidden ?? false,
    requestId: attempt.request?.id ?? null,
    // Last, since V8 is slow to add fields to a copy.
    ...attempt.plan,
  };
}

function followRoll<T extends GameTypes>(draft: Draft<T>, roll: CheckRoll<T>): void {
  const { game } = draft;
  const { requestId, characterId, choice } = roll.check;
  const request = requestId === null ? undefined : draft.find('requests', requestId);
  followUp(draft, () => game.afterRoll?.(draft, roll));
  if (request) return recordAnswer(draft, request, roll);
  const activityOf = (check: T['check']) => game.activityOf?.(check) ?? check;
  // They need no permission for it now. Others would see the request go, so a hidden roll leaves it.
  if (characterId !== null && roll.visibility === 'PUBLIC')
    excuse(
      draft,
      characterId,
      (each) => seeksPermission(each) && isSame(activityOf(each.check), activityOf(choice)),
    );
}

/** Whatever can refuse a roll comes before its dice fall. */
export function rollCheck<T extends GameTypes>(
  draft: Draft<T>,
  input: CheckChoices<T['check']> & RollOptions & { previewed: string[] | null },
): void {
  const attempt = attemptAt<T>(draft, input);
  const { plan, request, visibility } = attempt;
  refuseIfForbidden(plan, draft.viewer);
  if (input.previewed) refuseIfChanged(draft, input, attempt, input.previewed);
  // A few outcomes give the difficulty away, and no GM would know that it had been tried.
  if (visibility === 'SECRET' && attempt.difficultyHidden && !isGm(draft.viewer))
    refuse('FORBIDDEN', 'A roll against a hidden difficulty cannot be secret from the GM. Make it private.');
  draft.game.beforeRoll?.(draft, attempt);

  const options = request ? { ...input, visibility, label: request.label } : input;
  const asked = `${plan.dice.count}d${plan.dice.sides}`;
  const { result: faces, proof } = throwDice(draft, options, asked, (die) => drawFaces(plan, die));
  const { verdict, dice } = judge(draft.game, plan, faces);
  const check = recordOf(attempt, verdict);
  const roll = newRoll(draft, options, { expression: plan.pool, dice, total: verdict.total, proof, check });
  logThrow(draft, roll);
  draft.behindTheScreen(() => followRoll(draft, roll));
}

/** The latest version of a check in the recalled thread, if the actor sees its result. */
export function recallCheck<T extends GameTypes>(draft: Draft<T>, seq: number): CheckRoll<T> {
  const roll = recallRoll(draft, seq);
  if (!roll.check) refuse('BAD_USER_INPUT', 'That entry is plain dice, not a check.');
  if (roll.firstSeq < (draft.state.evening.earlierEnds.at(-1) ?? 0) && !isGm(draft.viewer))
    refuse('CONFLICT', 'That roll is from an earlier evening. Only a GM can act on it now.');
  const check = roll.check as RecordedCheck<T>;
  // Only an archive that has been edited can lack both.
  if (!check.inputs && !check.basis) refuse('CONFLICT', 'That roll did not record how it was worked out.');
  return { ...roll, check: check.inputs ? { ...check, basis: replan(draft.game, check).basis } : check };
}

/** A recalled check's target. To a player, one who was hidden is none at all, as in their log. */
export const knownTargetId = ({ viewer }: Pick<Draft, 'viewer'>, { check }: CheckRoll): string | null =>
  check.targetHidden && !isGm(viewer) ? null : check.targetId;
