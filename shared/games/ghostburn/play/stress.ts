// Stress is checked with the skill of the trick that caused it, at the level that the trick's Fade names.
import type { Draft } from '../../../engine/draft.ts';
import { SPECTATOR_VIEWER } from '../../../engine/viewer.ts';
import { endConditions } from '../../../features/afflictions/afflict.ts';
import { isConcealed } from '../../../features/characters/access.ts';
import { knowsCondition } from '../../../features/characters/known.ts';
import { characterOf, updateCharacter, updateSheet } from '../../../features/characters/lookup.ts';
import type { AppliedCondition } from '../../../features/conditions/schema.ts';
import type { CheckRoll } from '../../../features/rolls/schema.ts';
import { levelOn, stressLevel } from '../check/base-level.ts';
import { stressLevelSet } from '../facts.ts';
import { levelNearest, LEVELS, type Level } from '../ladder.ts';
import type { Ghostburn } from '../schema.ts';
import { findTrick } from '../tricks.ts';
import { isStressFrom, prompt } from './prompts.ts';

function levelOf(draft: Draft<Ghostburn>, characterId: string, stress: AppliedCondition): Level {
  if (stress.difficulty !== null) return levelNearest(stress.difficulty);
  const trick = findTrick(stress.source ?? '');
  if (!trick?.stress) return trick?.level ?? 'MODERATE';
  const other = stress.observerId === null ? null : characterOf(draft, stress.observerId);
  return (
    LEVELS.find((level) => level === trick.stress) ??
    levelOn(other, trick.stress) ??
    characterOf(draft, characterId).sheet.fades.find((fade) => fade.trick === trick.name)?.level ??
    'MODERATE'
  );
}

/** With no source it is from their latest Fade. It replaces earlier Stress from the same trick. */
export function stressApplied(draft: Draft<Ghostburn>, characterId: string, given: AppliedCondition): void {
  const { conditions, sheet } = characterOf(draft, characterId);
  const source = given.source ?? sheet.fades.at(-1)?.trick ?? null;
  const applied = { ...given, source };
  const others = conditions.filter((each) => each.id !== given.id && !isStressFrom(source)(each));
  const character = updateCharacter(draft, characterId, { conditions: [...others, applied] });
  // Toward someone, the level is theirs and may be hidden.
  if (applied.observerId !== null) return;
  draft.record(stressLevelSet, { character, source, level: levelOf(draft, characterId, applied) });
}

export function promptStress(draft: Draft<Ghostburn>, characterId: string): void {
  const bearer = characterOf(draft, characterId);
  const inSight = knowsCondition(draft.state, SPECTATOR_VIEWER);
  for (const stress of [...bearer.conditions, ...draft.state.sceneConditions]) {
    // The prompt would tell the table of a condition toward someone whom they can't see.
    if (stress.name !== 'Stress' || !(isConcealed(bearer) || inSight(stress))) continue;
    const trick = findTrick(stress.source ?? '');
    prompt(draft, characterId, 'STRESS', {
      reference: stress.source,
      detail: trick?.name,
      targetId: stress.observerId,
      choices: {
        ...(trick && { skill: trick.skill, ability: null }),
        level: levelOf(draft, characterId, stress),
      },
    });
  }
}

/** A Success with a trick ends its Stress, and a Fade's level is kept. A hidden roll leaves no such trace. */
export function followStress(draft: Draft<Ghostburn>, { check, visibility }: CheckRoll<Ghostburn>): void {
  const trick = findTrick(check.choice.trick ?? '');
  const roller = draft.find('characters', check.characterId ?? '');
  if (!trick || !roller || visibility !== 'PUBLIC') return;
  const { code } = check.verdict.outcome;
  if (code === 'SUCCESS' || code === 'COOL_SUCCESS')
    endConditions(draft, isStressFrom(trick.name), [roller.id]);

  const target = draft.find('characters', check.targetId ?? '');
  const level = stressLevel(trick, target && !target.numbersHidden ? target : null, check.basis.baseLevel);
  if (code !== 'FADE' || !level || check.difficultyHidden) return;
  const others = roller.sheet.fades.filter((fade) => fade.trick !== trick.name);
  updateSheet(draft, roller.id, { fades: [...others, { trick: trick.name, level }] });
}
