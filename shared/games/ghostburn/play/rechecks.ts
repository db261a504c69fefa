// The prompted rolls whose check depends on where a condition came from, or on the clock.
import { refuse } from '../../../basics/refusal.ts';
import { foldName } from '../../../basics/text.ts';
import type { Draft } from '../../../engine/draft.ts';
import { isGm } from '../../../engine/viewer.ts';
import { applyCondition } from '../../../features/afflictions/afflict.ts';
import { isConcealed } from '../../../features/characters/access.ts';
import { characterOf } from '../../../features/characters/lookup.ts';
import { ask } from '../../../features/checks/ask.ts';
import { HOUR } from '../../../features/clock/time.ts';
import { PURPOSES } from '../../../features/requests/vocabulary.ts';
import type { CheckRoll } from '../../../features/rolls/schema.ts';
import { balanceLost } from '../facts.ts';
import { levelNearest, TARGETS } from '../ladder.ts';
import type { Ghostburn } from '../schema.ts';
import { hitPoints, totalBonus } from '../sheet.ts';
import { conditionsOf, prompt, waitingPrompt } from './prompts.ts';

/** It is against the level given with Restrained, or the Fort of the NPC whom its source names. */
export function promptEscape(draft: Draft<Ghostburn>, characterId: string): void {
  const { sheet, conditions } = characterOf(draft, characterId);
  const { source, difficulty } = conditions.find(({ name }) => name === 'Restrained') ?? {};
  const holder = draft.state.characters.find(
    (each) =>
      difficulty == null && each.npc && !isConcealed(each) && foldName(each.name) === foldName(source ?? ''),
  );
  const athletic =
    totalBonus(sheet, null, 'ATHLETICS') > totalBonus(sheet, null, 'BRAWL') &&
    !conditionsOf(draft, characterId).includes('Movement Restricted');
  const level = holder?.sheet.fort ?? levelNearest(difficulty ?? TARGETS.SEVERE);
  const choices = { skill: athletic ? 'ATHLETICS' : 'BRAWL', level } as const;
  prompt(draft, characterId, 'ESCAPE', { choices, hideDifficulty: holder?.difficultyHidden ?? false });
}

/** One prompt stands for all the hourly checks that are owed, and its reference counts them. */
export function promptCritical(draft: Draft<Ghostburn>, characterId: string, hours: number): void {
  if (hours === 0 || hitPoints(characterOf(draft, characterId).sheet) === 0) return;
  const conditions = conditionsOf(draft, characterId);
  if (!conditions.includes('Critical Condition') || conditions.includes('Dying')) return;
  const waiting = waitingPrompt(draft, characterId, 'CRITICAL');
  prompt(draft, characterId, 'CRITICAL', { reference: `${hours + Number(waiting?.reference ?? 0)}` });
}

/** Another save against Break, paid for with an action. */
export function promptComposure(draft: Draft<Ghostburn>, characterId: string): void {
  const { difficulty } =
    characterOf(draft, characterId).conditions.findLast(({ name }) => name === 'Break') ?? {};
  const check = draft.game.save(difficulty ?? TARGETS.EASY, 'Break');
  ask(draft, {
    characterIds: [characterId],
    check,
    label: 'Shake off Break',
    purpose: PURPOSES.save,
    reference: 'Break',
  });
}

/** A fall costs the action that the check was for. `action` names it, or is null for a plain move. */
export function loseBalance(draft: Draft<Ghostburn>, characterId: string, action: string | null): void {
  const character = characterOf(draft, characterId);
  draft.record(balanceLost, { character, trick: action });
  applyCondition(draft, characterId, { name: 'Prone', source: 'Off Balance' });
}

/** Moving while Off Balance. */
export function promptBalance(
  draft: Draft<Ghostburn>,
  characterId: string,
  action: string | null = null,
): void {
  const conditions = conditionsOf(draft, characterId);
  if (!conditions.includes('Off Balance') || conditions.includes('Prone')) return;
  // Movement Restricted rules out the Athletics that could keep them up.
  if (conditions.includes('Movement Restricted')) loseBalance(draft, characterId, action);
  else
    prompt(draft, characterId, 'BALANCE', {
      reference: action,
      detail: `stay up, or lose ${action ?? 'the move'}`,
    });
}

/** Who made this roll, if it is a Move trick and a player now acts on it. */
function moverIn(draft: Draft<Ghostburn>, { check }: CheckRoll<Ghostburn>) {
  const moves = check.choice.kind === 'TRICK' && check.tags.includes('Move');
  return moves && !isGm(draft.viewer) ? draft.find('characters', check.characterId ?? '') : undefined;
}

/** The book has the Off Balance check before a Move trick, so nothing comes of one until that is rolled. */
export function refuseBeforeBalance(draft: Draft<Ghostburn>, roll: CheckRoll<Ghostburn>): void {
  const mover = moverIn(draft, roll);
  if (mover && waitingPrompt(draft, mover.id, 'BALANCE'))
    refuse(
      'ROLL_OWED',
      `${roll.check.title} counts only if ${mover.name} stays up. Roll for Off Balance first.`,
    );
}

/** The fall may have cost this trick, or an earlier one. */
export function refuseAfterFall(draft: Draft<Ghostburn>, roll: CheckRoll<Ghostburn>): void {
  const mover = moverIn(draft, roll);
  if (mover?.conditions.some(({ name, source }) => name === 'Prone' && source === 'Off Balance'))
    refuse('CONFLICT', `${mover.name} has fallen, so a GM decides whether ${roll.check.title} counts.`);
}

export function timePassed(draft: Draft<Ghostburn>, from: number): void {
  const hours = Math.floor(draft.state.clock.minute / HOUR) - Math.floor(from / HOUR);
  for (const { id, status } of draft.state.characters)
    if (status === 'ACTIVE') promptCritical(draft, id, hours);
}
