import { refuse } from '../../basics/refusal.ts';
import { listOf } from '../../basics/text.ts';
import type { Die, RollDie } from '../../dice/die.ts';
import type { Draft } from '../../engine/draft.ts';
import type { GameRules, GameTypes } from '../../engine/game.ts';
import { GM_VIEWER, isGm } from '../../engine/viewer.ts';
import { isConcealed } from '../characters/access.ts';
import type { Influence } from '../conditions/influence.ts';
import { recordAnswer, refuseIfFinal, reviseAnswer } from '../requests/answers.ts';
import { excuse } from '../requests/lifetime.ts';
import { seeksPermission } from '../requests/tally.ts';
import { PURPOSES } from '../requests/vocabulary.ts';
import type { Plan, Verdict } from '../rolls/check-schema.ts';
import { recallRoll } from '../rolls/recall.ts';
import type { CheckRoll, RollOptions } from '../rolls/schema.ts';
import { logRoll, newRoll, throwDice } from '../rolls/throw.ts';
import { planAttempt, type Attempt, type CheckChoices } from './attempt.ts';
import { adjustPlan, forbiddenBy } from './plan.ts';
import { previewLines } from './preview.ts';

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

/** A roll that the table makes in passing. It is not an entry of its own, so the caller notes it. */
export function rollInPassing<T extends GameTypes>(
  draft: Draft<T>,
  choices: CheckChoices<T['check']>,
): Judged & { plan: Plan<T> } {
  const { plan } = planAttempt(draft.game, draft.state, GM_VIEWER, choices);
  return { plan, ...judge(draft.game, plan, drawFaces(plan, draft.surroundings.die)) };
}

function refuseIfForbidden(plan: Plan): void {
  const reasons = forbiddenBy(plan);
  if (reasons.length > 0)
    refuse(
      'FORBIDDEN',
      `${plan.title} is ruled out by ${listOf(reasons)}. A GM can waive that and allow it.`,
    );
}

const MOST_SOURCES_NAMED = 3;

const onlyIn = (lines: readonly string[], others: readonly string[]): string[] =>
  lines.filter((line) => !others.includes(line));

/** Names the sources of the adjustments that came or went. The last line of a preview is its pool. */
function describeChange(was: readonly string[], is: readonly string[]): string {
  const moved = [...onlyIn(is.slice(0, -1), was), ...onlyIn(was.slice(0, -1), is)];
  const sources = [...new Set(moved.map((line) => line.replace(/: [^:]*$/, '')))];
  if (sources.length === 0) return `It is now ${is.at(-1)}.`;
  const named = sources.length > MOST_SOURCES_NAMED ? sources.slice(0, MOST_SOURCES_NAMED - 1) : sources;
  const more = sources.length - named.length;
  return `Changed: ${listOf(more > 0 ? [...named, `${more} more`] : named)}.`;
}

function refuseIfChanged(
  draft: Draft,
  choices: CheckChoices,
  attempt: Attempt,
  previewed: readonly string[],
): void {
  const { game, state, viewer } = draft;
  const agrees = (lines: string[]) => onlyIn(lines, previewed).length + onlyIn(previewed, lines).length === 0;
  const lines = previewLines(attempt, viewer);
  if (agrees(lines)) return;
  // A preview need not say who will see the roll, and then lists costs that a secret one is spared.
  if (agrees(previewLines(planAttempt(game, state, viewer, { ...choices, visibility: 'PUBLIC' }), viewer)))
    return;
  refuse('CONFLICT', `Nothing was rolled. ${describeChange(previewed, lines)}`);
}

export function rollCheck<T extends GameTypes>(
  draft: Draft<T>,
  input: CheckChoices<T['check']> & RollOptions & { previewed: string[] | null },
): void {
  const attempt = planAttempt(draft.game, draft.state, draft.viewer, input);
  const { plan, roller, target, request } = attempt;
  refuseIfForbidden(plan);
  if (input.previewed) refuseIfChanged(draft, input, attempt, input.previewed);

  const options = request ? { ...input, visibility: request.visibility, label: request.label } : input;
  // A few outcomes give the difficulty away, and no GM would know that it had been tried.
  if (options.visibility === 'SECRET' && attempt.difficultyHidden && !isGm(draft.viewer))
    refuse('FORBIDDEN', 'A roll against a hidden difficulty cannot be secret from the GM. Make it private.');
  const asked = `${plan.dice.count}d${plan.dice.sides}`;
  const { result: faces, proof } = throwDice(draft, options, asked, (die) => drawFaces(plan, die));
  const { verdict, dice } = judge(draft.game, plan, faces);
  const check = {
    choice: attempt.check,
    verdict,
    characterId: roller?.id ?? null,
    characterName: roller?.name ?? null,
    characterHidden: roller !== null && isConcealed(roller),
    targetId: target?.id ?? null,
    targetName: target?.name ?? null,
    targetHidden: target !== null && isConcealed(target),
    difficultyHidden: attempt.difficultyHidden,
    numbersHidden: roller?.numbersHidden ?? false,
    requestId: request?.id ?? null,
    purpose: request?.purpose ?? null,
    reference: request?.reference ?? null,
    // Last, since V8 is slow to add fields to a copy.
    ...plan,
  };
  const roll = newRoll(draft, options, { expression: plan.pool, dice, total: verdict.total, proof, check });
  logRoll(draft, roll);
  draft.game.afterRoll?.(draft, roll);
  if (request) recordAnswer(draft, request, roll);
  // They need no permission for it now. Others would see the request go, so a hidden roll leaves it.
  else if (roller && roll.visibility === 'PUBLIC')
    excuse(draft, roller.id, (each) => seeksPermission(each) && each.title === plan.title);
}

/** The latest version of a check in the recalled thread, if the actor sees its result. */
export function recallCheck<T extends GameTypes>(draft: Draft<T>, seq: number): CheckRoll<T> {
  const roll = recallRoll(draft, seq);
  if (!roll.check) refuse('BAD_USER_INPUT', 'That entry is plain dice, not a check.');
  if (roll.firstSeq < (draft.state.evening.earlierEnds.at(-1) ?? 0) && !isGm(draft.viewer))
    refuse('CONFLICT', 'That roll is from an earlier evening. Only a GM can act on it now.');
  return roll as CheckRoll<T>;
}

/** A recalled check's target. To a player, one who was hidden is none at all, as in their log. */
export const knownTargetId = ({ viewer }: Pick<Draft, 'viewer'>, { check }: CheckRoll): string | null =>
  check.targetHidden && !isGm(viewer) ? null : check.targetId;

/** Judges the same faces again with more adjustments, from what the roll recorded and not from today's state. */
export function rejudge<T extends GameTypes>(
  draft: Draft<T>,
  earlier: CheckRoll<T>,
  added: readonly Influence[],
  waive: readonly string[] | null = null,
): CheckRoll<T> {
  refuseIfFinal(draft);
  if (earlier.check.purpose === PURPOSES.advance)
    refuse('CONFLICT', 'The clock has already applied that roll. A GM can correct the sheet instead.');
  const plan = adjustPlan(draft.game, earlier.check, added, waive);
  refuseIfForbidden(plan);
  const faces = earlier.dice.map(({ face }) => face);
  const { verdict, dice } = judge(draft.game, plan, faces);
  // A check that is now decided without a roll has no total, and just sets its dice aside.
  if (verdict.total !== null && plan.dice.count !== faces.length)
    refuse('BAD_USER_INPUT', 'That would change how many dice are rolled. Ask for a new roll instead.');
  const roll: CheckRoll<T> = {
    ...earlier,
    revision: 'AMENDED',
    expression: plan.pool,
    dice,
    total: verdict.total,
    check: { ...earlier.check, ...plan, dice: earlier.check.dice, verdict },
  };
  logRoll(draft, roll);
  draft.note(`It was: ${earlier.check.verdict.outcome.name}.`);
  draft.game.afterRejudging?.(draft, roll, earlier);
  reviseAnswer(draft, roll, earlier);
  return roll;
}
