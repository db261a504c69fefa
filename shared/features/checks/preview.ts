import { answer, refuse } from '../../basics/refusal.ts';
import { listOf } from '../../basics/text.ts';
import type { GameRules, GameTypes } from '../../engine/game.ts';
import type { SessionView } from '../../engine/state.ts';
import { isGm, viewerOf } from '../../engine/viewer.ts';
import type { Adjustment, CheckView } from '../rolls/check-schema.ts';
import { viewCheck } from '../rolls/view-check.ts';
import { attemptAt, type Attempt, type CheckChoices } from './attempt.ts';
import type { OutcomeChance } from './game.ts';
import { forbiddenBy } from './plan.ts';
import { outlookOn, type Outlook, type WholeTable } from './table.ts';

export interface Preview<Terms = unknown> {
  check: CheckView<Terms>;
  /** Null when the difficulty is hidden from this viewer. */
  odds: OutcomeChance[] | null;
  forbiddenBy: string[];
  /** Send these as `previewed` with the roll, to be told if anything has changed. */
  lines: string[];
}

function viewAttempt<T extends GameTypes>(
  { game, viewer }: Outlook<T>,
  { plan, inputs, difficultyHidden }: Attempt<T>,
) {
  const gm = isGm(viewer);
  const sees = { difficulty: gm || !difficultyHidden, numbers: true, hiddenCharacters: gm };
  const check = viewCheck(game, plan, { choice: inputs.choice, difficultyHidden }, sees);
  return { check, forbiddenBy: forbiddenBy(plan, gm) };
}

const countedIn = ({ adjustments }: CheckView) => adjustments.filter(({ waived }) => !waived);

const lineOf = ({ source, effect }: Adjustment): string => `${source}: ${effect}`;

/** The last of a preview's lines. */
export const poolLine = ({ pool, difficulty }: Pick<CheckView, 'pool' | 'difficulty'>): string =>
  difficulty ? `${pool} against ${difficulty}` : `${pool}`;

/** All that a viewer knows of a check. Lines are only ever compared whole. */
const linesOf = (check: CheckView): string[] => [...countedIn(check).map(lineOf), poolLine(check)];

export function previewAt<T extends GameTypes>(
  outlook: Outlook<T>,
  choices: CheckChoices<T['check']>,
): Preview<T['terms']> {
  const { check, forbiddenBy } = viewAttempt(outlook, attemptAt(outlook, choices));
  const odds = check.terms === null ? null : outlook.game.odds(check.terms);
  return { check, odds, forbiddenBy, lines: linesOf(check) };
}

/** Text that differs exactly when this viewer's preview does. It leaves out the odds, which follow from the terms. */
export const previewFingerprint = (outlook: Outlook, choices: CheckChoices): string =>
  JSON.stringify(answer(() => viewAttempt(outlook, attemptAt(outlook, choices))));

/** The preview from a client's own view, or null when it takes numbers that only the server has. */
export function previewFromView<T extends GameTypes>(
  game: GameRules<T>,
  view: SessionView<T>,
  choices: CheckChoices<T['check']>,
): Preview<T['terms']> | null {
  const request = view.requests.find(({ id, check }) => id === choices.answering && check !== null);
  const { targetId } = request ?? choices;
  if (choices.answering && !request) return null;
  const lacksSheet = (wanted: string) =>
    !view.characters.some(({ id, sheet }) => id === wanted && sheet !== null);
  if (targetId && lacksSheet(targetId)) return null;
  if (request?.check && game.helpersIn?.(request.check).some(lacksSheet)) return null;
  const viewer = viewerOf(view, view.viewerId);
  // A view is the table as a player's command has it, with null for what is hidden.
  return viewer && previewAt(outlookOn(game, view as WholeTable<T>, viewer), choices);
}

const MOST_CHANGES_NAMED = 3;

function describeChange(previewed: readonly string[], check: CheckView): string {
  const lines = linesOf(check);
  const came = countedIn(check).filter((each) => !previewed.includes(lineOf(each)));
  const went = previewed.slice(0, -1).filter((line) => !lines.includes(line));
  const changes = [
    ...new Set([...came.map(({ source }) => source), ...went.map((line) => `no longer "${line}"`)]),
  ];
  if (changes.length === 0) return `It is now ${poolLine(check)}.`;
  const named = changes.length > MOST_CHANGES_NAMED ? changes.slice(0, MOST_CHANGES_NAMED - 1) : changes;
  const more = changes.length - named.length;
  return `Changed: ${listOf(more > 0 ? [...named, `${more} more`] : named)}.`;
}

/** Holds a roll to the `lines` of the preview that its roller saw. */
export function refuseIfChanged(
  outlook: Outlook,
  choices: CheckChoices,
  attempt: Attempt,
  previewed: readonly string[],
): void {
  function agrees(candidate: Attempt): boolean {
    const lines = linesOf(viewAttempt(outlook, candidate).check);
    return lines.every((line) => previewed.includes(line)) && previewed.every((line) => lines.includes(line));
  }
  // A preview need not say who will see the roll, and then lists costs that a secret one is spared.
  if (agrees(attempt) || agrees(attemptAt(outlook, { ...choices, visibility: 'PUBLIC' }))) return;
  refuse('CONFLICT', `Nothing was rolled. ${describeChange(previewed, viewAttempt(outlook, attempt).check)}`);
}
