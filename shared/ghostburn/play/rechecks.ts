// The prompted rolls whose check depends on where a condition came from, or on the clock.
import { HOUR } from '../../journey/time.ts';
import { isConcealed } from '../../session/access.ts';
import type { Draft } from '../../session/draft.ts';
import { foldName } from '../../text.ts';
import type { Ghostburn } from '../schema.ts';
import { hitPoints, totalBonus } from '../sheet.ts';
import { findTrick } from '../tricks.ts';
import { conditionsOf, prompt, waitingPrompt } from './prompts.ts';

const sourceOf = (draft: Draft<Ghostburn>, characterId: string, condition: string): string | null =>
  draft.character(characterId).conditions.find(({ name }) => name === condition)?.source ?? null;

/** If its source names a trick, that trick's skill is checked again. */
export function promptStress(draft: Draft<Ghostburn>, characterId: string): void {
  const source = sourceOf(draft, characterId, 'Stress');
  const trick = findTrick(source ?? '');
  const choices = trick && { skill: trick.skill, ability: null, level: trick.level ?? 'MODERATE' };
  prompt(draft, characterId, 'STRESS', source, choices);
}

/** If Restrained's source names an NPC, it is against their Fort. */
export function promptEscape(draft: Draft<Ghostburn>, characterId: string): void {
  const { sheet } = draft.character(characterId);
  const source = sourceOf(draft, characterId, 'Restrained');
  const holder = draft.state.characters.find(
    (each) => each.npc && !isConcealed(each) && foldName(each.name) === foldName(source ?? ''),
  );
  const athletic =
    totalBonus(sheet, null, 'ATHLETICS') > totalBonus(sheet, null, 'BRAWL') &&
    !conditionsOf(draft, characterId).includes('Movement Restricted');
  const choices = { skill: athletic ? 'ATHLETICS' : 'BRAWL', level: holder?.sheet.fort ?? 'SEVERE' } as const;
  prompt(draft, characterId, 'ESCAPE', null, choices, holder?.difficultyHidden);
}

/** One prompt stands for all the hourly checks that are owed, and its reference counts them. */
export function promptCritical(draft: Draft<Ghostburn>, characterId: string, hours: number): void {
  if (hours === 0 || hitPoints(draft.character(characterId).sheet) === 0) return;
  if (!conditionsOf(draft, characterId).includes('Critical Condition')) return;
  const waiting = waitingPrompt(draft, characterId, 'CRITICAL');
  prompt(draft, characterId, 'CRITICAL', `${hours + Number(waiting?.reference ?? 0)}`);
}

export function timePassed(draft: Draft<Ghostburn>, from: number): void {
  const hours = Math.floor(draft.state.clock.minute / HOUR) - Math.floor(from / HOUR);
  for (const { id, status } of draft.state.characters)
    if (status === 'ACTIVE') promptCritical(draft, id, hours);
}
