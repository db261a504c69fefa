import type { Draft } from '../../../engine/draft.ts';
import { endConditions } from '../../../features/afflictions/afflict.ts';
import { characterOf, updateSheet } from '../../../features/characters/lookup.ts';
import type { Ghostburn, Sheet } from '../schema.ts';
import { abilityScore, healthOf, hitPoints, maxHitPoints } from '../sheet.ts';
import { excuseFromSaves, prompt, withdrawPrompt } from './prompts.ts';

const ENDED_BY_STABILIZING = ['Bleeding', 'Critical Condition', 'Dying', 'Traumatized', 'Unconscious'];

export const endCondition = (draft: Draft<Ghostburn>, characterId: string, ...names: string[]): void =>
  endConditions(draft, ({ name }) => names.includes(name), [characterId]);

/** Keeps marks and prompts in step with the hit points, and says so if a threshold was crossed. */
export function followHealth(draft: Draft<Ghostburn>, characterId: string, before: Sheet): void {
  const { sheet } = characterOf(draft, characterId);
  const dying = sheet.threat === null && hitPoints(sheet) === 0;
  const character = updateSheet(draft, characterId, { marks: dying ? Math.max(sheet.marks, 1) : 0 });
  const health = healthOf(character.sheet);
  if (health !== 'Dying') withdrawPrompt(draft, characterId, 'DYING');
  const fallen = health === 'Dead' || health === 'Defeated';
  if (fallen) excuseFromSaves(draft, characterId);
  if (health === healthOf(before)) return;
  if (fallen || health === 'Dying') draft.noteTurningPoint(`${character.name} is ${health}`, character);
  else draft.note(`${character.name} is ${health === "Death's Door" ? `at ${health}` : health}`, character);
}

function changeHitPoints(draft: Draft<Ghostburn>, characterId: string, change: number, words: string): void {
  const { name, sheet: before } = characterOf(draft, characterId);
  const most = maxHitPoints(before);
  const left = Math.min(Math.max(hitPoints(before) + change, 0), most);
  const character = updateSheet(draft, characterId, { damage: most - left, damageSetAside: 0 });
  draft.noteNumbers(`${name} ${words}: ${hitPoints(before)} → ${left} HP`, character);
  followHealth(draft, characterId, before);
}

const because = (source: string | null): string => (source ? ` (${source})` : '');

export const risksInjury = (sheet: Sheet): boolean => ["Death's Door", 'Dying'].includes(healthOf(sheet));

export function harm(
  draft: Draft<Ghostburn>,
  characterId: string,
  amount: number,
  source: string | null,
): void {
  changeHitPoints(draft, characterId, -amount, `takes ${amount} damage${because(source)}`);
  const { sheet } = characterOf(draft, characterId);
  if (sheet.injuryRolled || !risksInjury(sheet)) return;
  updateSheet(draft, characterId, { injuryRolled: true });
  prompt(draft, characterId, 'INJURY');
}

export const heal = (
  draft: Draft<Ghostburn>,
  characterId: string,
  amount: number,
  source: string | null,
): void => changeHitPoints(draft, characterId, amount, `heals ${amount}${because(source)}`);

export function stabilize(draft: Draft<Ghostburn>, characterId: string): void {
  heal(draft, characterId, 1, 'Stabilized');
  endCondition(draft, characterId, ...ENDED_BY_STABILIZING);
}

export const collapse = (draft: Draft<Ghostburn>, characterId: string): void =>
  changeHitPoints(draft, characterId, -hitPoints(characterOf(draft, characterId).sheet), 'collapses');

/** Takes all their hit points, and gives a player character the marks that mean death. */
export function kill(draft: Draft<Ghostburn>, characterId: string): void {
  const { sheet } = characterOf(draft, characterId);
  updateSheet(draft, characterId, {
    damage: maxHitPoints(sheet),
    damageSetAside: 0,
    marks: abilityScore(sheet, 'RESILIENCE') + 1,
  });
  followHealth(draft, characterId, sheet);
}
