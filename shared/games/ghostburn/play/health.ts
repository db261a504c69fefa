import type { Draft } from '../../../engine/draft.ts';
import { endConditions } from '../../../features/afflictions/afflict.ts';
import { defeated, harmed, healed } from '../../../features/characters/facts.ts';
import { characterOf, updateSheet } from '../../../features/characters/lookup.ts';
import type { Hit } from '../damage.ts';
import { collapsed, hitGraded, stabilized, thresholdCrossed } from '../facts.ts';
import type { Ghostburn, Sheet } from '../schema.ts';
import { abilityScore, healthOf, hitPoints, maxHitPoints } from '../sheet.ts';
import { conditionsOf, prompt } from './prompts.ts';

const ENDED_BY_STABILIZING = ['Bleeding', 'Critical Condition', 'Dying', 'Traumatized', 'Unconscious'];

export const endCondition = (draft: Draft<Ghostburn>, characterId: string, ...names: string[]): void =>
  endConditions(draft, ({ name }) => names.includes(name), [characterId]);

const DOWNFALLS = { Defeated: 'DEFEATED', Dying: 'DYING', Dead: 'DEAD' } as const;

const THRESHOLDS = {
  Healthy: 'HEALTHY',
  Hurt: 'HURT',
  Wounded: 'WOUNDED',
  'Severely Wounded': 'SEVERELY_WOUNDED',
  "Death's Door": 'DEATHS_DOOR',
} as const;

/** Keeps marks in step with the hit points, and says so if a threshold was crossed. */
export function followHealth(draft: Draft<Ghostburn>, characterId: string, before: Sheet): void {
  const { sheet } = characterOf(draft, characterId);
  const dying = sheet.threat === null && hitPoints(sheet) === 0;
  const character = updateSheet(draft, characterId, { marks: dying ? Math.max(sheet.marks, 1) : 0 });
  const health = healthOf(character.sheet);
  if (health === healthOf(before)) return;
  if (health === 'Defeated' || health === 'Dying' || health === 'Dead')
    draft.record(defeated, { character, downfall: DOWNFALLS[health], minute: null });
  else draft.record(thresholdCrossed, { character, health: THRESHOLDS[health] });
}

/** Gives the character as they were, and how their hit points moved. */
function changeHitPoints(draft: Draft<Ghostburn>, characterId: string, change: number) {
  const character = characterOf(draft, characterId);
  const [most, before] = [maxHitPoints(character.sheet), hitPoints(character.sheet)];
  const after = Math.min(Math.max(before + change, 0), most);
  updateSheet(draft, characterId, { damage: most - after, damageSetAside: 0 });
  return { character, reserve: { name: 'HP', before, after } };
}

export const risksInjury = (sheet: Sheet): boolean => ["Death's Door", 'Dying'].includes(healthOf(sheet));

/** `hit` is how an attack came to this amount, where the log may say so. */
export function harm(
  draft: Draft<Ghostburn>,
  characterId: string,
  amount: number,
  source: string | null,
  hit?: Hit,
): void {
  const { character, reserve } = changeHitPoints(draft, characterId, -amount);
  draft.record(harmed, { character, kind: 'DAMAGE', amount, source, reserve });
  if (hit) draft.record(hitGraded, { character, ...hit });
  followHealth(draft, characterId, character.sheet);
  const { sheet } = characterOf(draft, characterId);
  if (sheet.injuryRolled || !risksInjury(sheet)) return;
  updateSheet(draft, characterId, { injuryRolled: true });
  prompt(draft, characterId, { type: 'INJURY' });
}

export function heal(
  draft: Draft<Ghostburn>,
  characterId: string,
  amount: number,
  source: string | null,
): void {
  const { character, reserve } = changeHitPoints(draft, characterId, amount);
  draft.record(healed, { character, amount, source, reserve });
  followHealth(draft, characterId, character.sheet);
}

export function stabilize(draft: Draft<Ghostburn>, characterId: string, { byFirstAid = false } = {}): void {
  draft.record(stabilized, { character: characterOf(draft, characterId), byFirstAid });
  heal(draft, characterId, 1, 'Stabilized');
  endCondition(draft, characterId, ...ENDED_BY_STABILIZING);
}

export function collapse(draft: Draft<Ghostburn>, characterId: string): void {
  const { character, reserve } = changeHitPoints(draft, characterId, -Infinity);
  draft.record(collapsed, { character, hitPointsLost: reserve.before });
  followHealth(draft, characterId, character.sheet);
}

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

/** Marks in Critical Condition must not outlive it. An undo puts back the marks of its own time. */
export function clearCriticalMarks(draft: Draft<Ghostburn>): void {
  if (draft.marks.undoes !== undefined) return;
  draft.behindTheScreen(() => {
    for (const { id, sheet } of draft.state.characters)
      if (sheet.criticalMarks > 0 && !conditionsOf(draft, id).includes('Critical Condition'))
        updateSheet(draft, id, { criticalMarks: 0 });
  });
}
