// The prompted rolls whose check depends on where a condition came from, or on the clock.
import { refuse } from '../../../basics/refusal.ts';
import { foldName } from '../../../basics/text.ts';
import type { Draft } from '../../../engine/draft.ts';
import { isGm } from '../../../engine/viewer.ts';
import { applyCondition } from '../../../features/afflictions/afflict.ts';
import { isConcealed } from '../../../features/characters/access.ts';
import { characterOf, updateCharacter } from '../../../features/characters/lookup.ts';
import { HOUR } from '../../../features/clock/time.ts';
import type { AppliedCondition } from '../../../features/conditions/schema.ts';
import { askedOf } from '../../../features/requests/tally.ts';
import type { CheckRoll } from '../../../features/rolls/schema.ts';
import { promptSave } from '../../../features/turns/saves.ts';
import { HOLDERS_FORT } from '../disclosures.ts';
import { balanceLost } from '../facts.ts';
import { levelNearest, TARGETS, type Level } from '../ladder.ts';
import type { Ghostburn } from '../schema.ts';
import { isFallen, totalBonus } from '../sheet.ts';
import { conditionsOf, prompt } from './prompts.ts';

/** Restrained that is put on with an NPC's name as its source is tied to that NPC, whatever they are called later. */
export function linkHolder(draft: Draft<Ghostburn>, characterId: string, applied: AppliedCondition): void {
  const { id, source, sourceId } = applied;
  if (source === null || sourceId !== null) return;
  const namesakes = draft.state.characters.filter(
    (each) => each.npc && each.status === 'ACTIVE' && foldName(each.name) === foldName(source),
  );
  const holder = namesakes.find(({ hidden }) => !hidden) ?? namesakes[0];
  if (!holder) return;
  const conditions = characterOf(draft, characterId).conditions.map((each) =>
    each.id === id ? { ...each, sourceId: holder.id } : each,
  );
  updateCharacter(draft, characterId, { conditions });
}

/** The level that Restrained was given, or else the Fort of the NPC who holds them. */
function gripOn(draft: Draft<Ghostburn>, characterId: string): { level: Level; hidden: boolean } {
  const { sourceId, difficulty = null } =
    characterOf(draft, characterId).conditions.find(({ name }) => name === 'Restrained') ?? {};
  const holder = draft.find('characters', sourceId ?? '');
  if (difficulty !== null || !holder?.npc)
    return { level: levelNearest(difficulty ?? TARGETS.SEVERE), hidden: false };
  return { level: holder.sheet.fort, hidden: holder.difficultyHidden || isConcealed(holder) };
}

export function promptEscape(draft: Draft<Ghostburn>, characterId: string): void {
  const { sheet } = characterOf(draft, characterId);
  const athletic =
    totalBonus(sheet, null, 'ATHLETICS') > totalBonus(sheet, null, 'BRAWL') &&
    !conditionsOf(draft, characterId).includes('Movement Restricted');
  const { level, hidden } = draft.disclose(HOLDERS_FORT, () => gripOn(draft, characterId));
  const choices = { skill: athletic ? 'ATHLETICS' : 'BRAWL', level } as const;
  prompt(draft, characterId, { type: 'ESCAPE' }, { choices, hideDifficulty: hidden });
}

/** Adds to the hourly checks that they owe. */
export function promptCritical(draft: Draft<Ghostburn>, characterId: string, hours: number): void {
  if (hours === 0 || isFallen(characterOf(draft, characterId).sheet)) return;
  const conditions = conditionsOf(draft, characterId);
  if (!conditions.includes('Critical Condition') || conditions.includes('Dying')) return;
  const [waiting] = askedOf(draft.state, characterId, 'CRITICAL');
  prompt(draft, characterId, { type: 'CRITICAL', hours: hours + (waiting?.cause.hours ?? 0) });
}

/** Another save against Break, paid for with an action. */
export function promptComposure(draft: Draft<Ghostburn>, characterId: string): void {
  const applied = characterOf(draft, characterId).conditions.findLast(({ name }) => name === 'Break');
  if (applied) promptSave(draft, characterId, applied);
}

/** A fall costs the action that the check was for. `action` names it, or is null for a plain move. */
export function loseBalance(draft: Draft<Ghostburn>, characterId: string, action: string | null): void {
  const character = characterOf(draft, characterId);
  draft.record(balanceLost, { character, trick: action });
  applyCondition(draft, characterId, { name: 'Prone', source: 'Off Balance', cause: 'BALANCE' });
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
    prompt(
      draft,
      characterId,
      { type: 'BALANCE', trick: action },
      { detail: `stay up, or lose ${action ?? 'the move'}` },
    );
}

/** Who made this roll, if it is a Move trick and a player now acts on it. */
function moverIn(draft: Draft<Ghostburn>, { check }: CheckRoll<Ghostburn>) {
  const moves = check.choice.kind === 'TRICK' && check.tags.includes('Move');
  return moves && !isGm(draft.viewer) ? draft.find('characters', check.characterId ?? '') : undefined;
}

/** The book has the Off Balance check before a Move trick, so nothing comes of one until that is rolled. */
export function refuseBeforeBalance(draft: Draft<Ghostburn>, roll: CheckRoll<Ghostburn>): void {
  const mover = moverIn(draft, roll);
  if (mover && askedOf(draft.state, mover.id, 'BALANCE').length > 0)
    refuse(
      'ROLL_OWED',
      `${roll.check.title} counts only if ${mover.name} stays up. Roll for Off Balance first.`,
    );
}

/** The fall may have cost this trick, or an earlier one. */
export function refuseAfterFall(draft: Draft<Ghostburn>, roll: CheckRoll<Ghostburn>): void {
  const mover = moverIn(draft, roll);
  if (mover?.conditions.some(({ cause }) => cause === 'BALANCE'))
    refuse('CONFLICT', `${mover.name} has fallen, so a GM decides whether ${roll.check.title} counts.`);
}

export function timePassed(draft: Draft<Ghostburn>, from: number): void {
  const hours = Math.floor(draft.state.clock.minute / HOUR) - Math.floor(from / HOUR);
  draft.behindTheScreen(() => {
    for (const { id, status } of draft.state.characters)
      if (status === 'ACTIVE') promptCritical(draft, id, hours);
  });
}
