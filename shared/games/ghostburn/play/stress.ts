// Stress is checked with the skill of the trick that caused it, at the level that the trick's Fade names.
import { foldName } from '../../../basics/text.ts';
import type { Draft } from '../../../engine/draft.ts';
import { endConditions } from '../../../features/afflictions/afflict.ts';
import { isConcealed } from '../../../features/characters/access.ts';
import { characterOf, updateCharacter, updateSheet } from '../../../features/characters/lookup.ts';
import type { AppliedCondition } from '../../../features/conditions/schema.ts';
import type { Cause } from '../../../features/requests/cause.ts';
import type { CheckRoll } from '../../../features/rolls/schema.ts';
import { levelOn, stressLevel } from '../check/base-level.ts';
import { STRESS_LEVEL } from '../disclosures.ts';
import { stressLevelSet } from '../facts.ts';
import { levelNearest, LEVELS, type Level } from '../ladder.ts';
import type { Ghostburn } from '../schema.ts';
import { findTrick } from '../tricks.ts';
import { prompt } from './prompts.ts';

/** A character has one Stress from each trick. One that no trick brought has only its typed source to go by. */
export const isStressOf =
  ({ trick, source }: Pick<Cause<'STRESS'>, 'trick' | 'source'>) =>
  (condition: AppliedCondition): boolean =>
    condition.name === 'Stress' &&
    condition.cause === trick &&
    (trick !== null || foldName(condition.source ?? '') === foldName(source ?? ''));

export const stressesOn = (draft: Draft<Ghostburn>, characterId: string): AppliedCondition[] =>
  [...characterOf(draft, characterId).conditions, ...draft.state.sceneConditions].filter(
    ({ name }) => name === 'Stress',
  );

/** A typed source that names a trick is taken for that trick once, as the Stress is put on. */
export const withTrick = (stress: AppliedCondition): AppliedCondition => ({
  ...stress,
  cause: stress.cause ?? findTrick(stress.source ?? '')?.name ?? null,
});

function levelOf(draft: Draft<Ghostburn>, characterId: string, stress: AppliedCondition): Level {
  if (stress.difficulty !== null) return levelNearest(stress.difficulty);
  const trick = findTrick(stress.cause ?? '');
  if (!trick?.stress) return trick?.level ?? 'MODERATE';
  const { observerId } = stress;
  const against = trick.stress;
  return (
    LEVELS.find((level) => level === against) ??
    (observerId === null
      ? null
      : draft.disclose(STRESS_LEVEL, () => levelOn(characterOf(draft, observerId), against))) ??
    characterOf(draft, characterId).sheet.fades.find((fade) => fade.trick === trick.name)?.level ??
    'MODERATE'
  );
}

/** With no source it is from their latest Fade. It replaces earlier Stress from the same trick. */
export function stressApplied(draft: Draft<Ghostburn>, characterId: string, given: AppliedCondition): void {
  const character = characterOf(draft, characterId);
  const source = given.source ?? character.sheet.fades.at(-1)?.trick ?? null;
  const applied = withTrick({ ...given, source });
  const isReplaced = isStressOf({ trick: applied.cause, source });
  // The earlier one may be toward someone hidden.
  draft.behindTheScreen(() => {
    const others = characterOf(draft, characterId).conditions.filter(
      (each) => each.id !== given.id && !isReplaced(each),
    );
    updateCharacter(draft, characterId, { conditions: [...others, applied] });
  });
  // Toward someone, the level is theirs and may be hidden.
  if (applied.observerId !== null) return;
  draft.record(stressLevelSet, { character, source, level: levelOf(draft, characterId, applied) });
}

export function promptStress(draft: Draft<Ghostburn>, characterId: string): void {
  for (const stress of stressesOn(draft, characterId)) {
    const { cause, source, observerId } = stress;
    const trick = findTrick(cause ?? '');
    const observer = draft.find('characters', observerId ?? '');
    prompt(
      draft,
      characterId,
      { type: 'STRESS', trick: cause, source, observerId },
      {
        detail: trick?.name,
        targetId: observerId,
        // Only GMs get this request, and an open answer would tell the table of it.
        visibility: observer && isConcealed(observer) ? 'PRIVATE' : 'PUBLIC',
        choices: {
          ...(trick && { skill: trick.skill, ability: null }),
          level: levelOf(draft, characterId, stress),
        },
      },
    );
  }
}

/** A Success with a trick ends its Stress, and a Fade's level is kept. A hidden roll leaves no such trace. */
export function followStress(draft: Draft<Ghostburn>, { check, visibility }: CheckRoll<Ghostburn>): void {
  const trick = findTrick(check.choice.trick ?? '');
  const roller = draft.find('characters', check.characterId ?? '');
  if (!trick || !roller || visibility !== 'PUBLIC') return;
  const { code } = check.verdict.outcome;
  if (code === 'SUCCESS' || code === 'COOL_SUCCESS')
    endConditions(draft, isStressOf({ trick: trick.name, source: null }), [roller.id]);

  const target = draft.find('characters', check.targetId ?? '');
  const level = stressLevel(trick, target && !target.numbersHidden ? target : null, check.basis.baseLevel);
  if (code !== 'FADE' || !level || check.difficultyHidden) return;
  const others = roller.sheet.fades.filter((fade) => fade.trick !== trick.name);
  updateSheet(draft, roller.id, { fades: [...others, { trick: trick.name, level }] });
}
