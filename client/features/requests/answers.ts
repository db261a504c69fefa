import { isSame } from '../../../shared/basics/changes.ts';
import type { GameRules } from '../../../shared/engine/game.ts';
import type { CheckChoices } from '../../../shared/features/checks/attempt.ts';
import type { RequestView } from '../../../shared/features/requests/schema.ts';
import type { Table } from '../../table/table.svelte.ts';
import type { Form } from '../checks/memory.svelte.ts';
import { optionMarks } from '../checks/options.ts';

/** Whether a person's own check does what a request asks, give or take the choices that an answer leaves to them. */
export function doesAsAsked(rules: GameRules, { activity }: RequestView, own: unknown): boolean {
  if (activity === null || !rules.activityOf) return false;
  return isSame(rules.activityOf(rules.answer?.(activity, own) ?? activity), rules.activityOf(own));
}

export const answerChoices = (
  { id }: RequestView,
  characterId: string,
  { check, options: { extras, waive } }: Pick<Form, 'check' | 'options'>,
): CheckChoices => ({ characterId, answering: id, check, extras, waive });

/** What the game's form starts from: as much of the request's check as this viewer sees. */
export const askedCheck = ({ ui }: Table, { check, activity }: RequestView): unknown =>
  check ?? activity ?? ui.defaultCheck;

/** Names what the roller has added to a request, for wherever one tap would roll with it. */
export function answerMarks(table: Table, request: RequestView, { check, options }: Form): string[] {
  const marksOf = (some: unknown) => table.ui.answerMarks(some, table.view);
  const asked = marksOf(askedCheck(table, request));
  const own = check === null ? [] : marksOf(check).filter((mark) => !asked.includes(mark));
  return [...own, ...optionMarks(options)].filter((mark) => mark !== false);
}
