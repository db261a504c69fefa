import { answer } from '../../basics/refusal.ts';
import type { GameRules, GameTypes } from '../../engine/game.ts';
import type { SessionView } from '../../engine/state.ts';
import { isGm, viewerOf, type Viewer } from '../../engine/viewer.ts';
import type { Character } from '../characters/schema.ts';
import type { RollRequest } from '../requests/schema.ts';
import type { CheckView } from '../rolls/check-schema.ts';
import { viewCheck } from '../rolls/view-check.ts';
import { planAttempt, type Attempt, type CheckChoices } from './attempt.ts';
import type { OutcomeChance } from './game.ts';
import { forbiddenBy } from './plan.ts';
import type { Table } from './table.ts';

export interface Preview<Terms = unknown> {
  check: CheckView<Terms>;
  /** Null when the difficulty is hidden from this viewer. */
  odds: OutcomeChance[] | null;
  forbiddenBy: string[];
  /** Send these as `previewed` with the roll, to be told if anything has changed. */
  lines: string[];
}

const viewAttempt = <T extends GameTypes>({ plan, difficultyHidden }: Attempt<T>, viewer: Viewer) =>
  viewCheck({ ...plan, difficultyHidden }, { difficulty: isGm(viewer) || !difficultyHidden, numbers: true });

/** All that this viewer knows of an attempt, a line for each fact. */
export function previewLines(attempt: Attempt, viewer: Viewer): string[] {
  const { adjustments, pool, difficulty } = viewAttempt(attempt, viewer);
  return [
    ...adjustments.filter(({ waived }) => !waived).map(({ source, effect }) => `${source}: ${effect}`),
    difficulty ? `${pool} against ${difficulty}` : `${pool}`,
  ];
}

export function previewCheck<T extends GameTypes>(
  game: GameRules<T>,
  table: Table<T>,
  viewer: Viewer,
  choices: CheckChoices<T['check']>,
): Preview<T['terms']> {
  const attempt = planAttempt(game, table, viewer, choices);
  const check = viewAttempt(attempt, viewer);
  return {
    check,
    odds: check.terms === null ? null : game.odds(check.terms),
    forbiddenBy: forbiddenBy(attempt.plan),
    lines: previewLines(attempt, viewer),
  };
}

/** Text that differs exactly when this viewer's preview does. It leaves out the odds, which follow from the terms. */
export function previewFingerprint(
  game: GameRules,
  table: Table,
  viewer: Viewer,
  choices: CheckChoices,
): string {
  const seen = answer(() => {
    const attempt = planAttempt(game, table, viewer, choices);
    return [viewAttempt(attempt, viewer), forbiddenBy(attempt.plan)];
  });
  return JSON.stringify(seen);
}

/** The preview from a client's own view, or null when it takes numbers that only the server has. */
export function previewFromView<T extends GameTypes>(
  game: GameRules<T>,
  view: SessionView<T>,
  choices: CheckChoices<T['check']>,
): Preview<T['terms']> | null {
  const characters = view.characters.filter((each) => each.sheet !== null) as Character<T['sheet']>[];
  const requests = view.requests.filter((each) => each.check !== null) as RollRequest<T['check']>[];
  const request = requests.find(({ id }) => id === choices.answering);
  const { targetId } = request ?? choices;
  if (choices.answering && !request) return null;
  if (targetId && !characters.some(({ id }) => id === targetId)) return null;
  const viewer = viewerOf(view, view.viewerId);
  return viewer && previewCheck(game, { ...view, characters, requests }, viewer, choices);
}
