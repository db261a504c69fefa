// Action points, reactions and Recoil, and what a turn, a scene and an evening reset.
import type { Draft } from '../../../engine/draft.ts';
import { characterOf, updateSheet } from '../../../features/characters/lookup.ts';
import { excuse } from '../../../features/requests/lifetime.ts';
import { PURPOSES } from '../../../features/requests/vocabulary.ts';
import type { CheckRoll } from '../../../features/rolls/schema.ts';
import type { Ghostburn, Sheet } from '../schema.ts';
import { ACTION_POINTS, healthOf } from '../sheet.ts';
import { endCondition } from './health.ts';
import { conditionsOf, excuseFromSaves, prompt, warnOfDeath } from './prompts.ts';
import { promptBalance } from './rechecks.ts';
import { followStress, promptStress } from './stress.ts';

const MOST_COUNTED = 99;

export const editEverySheet = (draft: Draft<Ghostburn>, edits: Partial<Sheet>): void =>
  draft.behindTheScreen(() =>
    draft.set(
      'characters',
      draft.state.characters.map((each) => ({ ...each, sheet: { ...each.sheet, ...edits } })),
    ),
  );

export const BETWEEN_TURNS = { actionPoints: 0, firedIds: [] } satisfies Partial<Sheet>;
export const BETWEEN_SCENES = { reactionsUsed: 0, injuryRolled: false, fades: [] } satisfies Partial<Sheet>;

export function turnStarted(draft: Draft<Ghostburn>, characterId: string): void {
  const { sheet } = updateSheet(draft, characterId, { actionPoints: ACTION_POINTS, firedIds: [] });
  const health = healthOf(sheet);
  if (health === 'Dead' || health === 'Defeated') return excuseFromSaves(draft, characterId);
  const conditions = conditionsOf(draft, characterId);
  if (health === 'Dying') {
    prompt(draft, characterId, 'DYING');
    warnOfDeath(draft, characterId);
  }
  // Nobody comes round by a save while what knocked them out goes on.
  if (conditions.includes('Dying') || conditions.includes('Suffocating'))
    excuse(
      draft,
      characterId,
      ({ purpose, reference }) => purpose === PURPOSES.save && reference === 'Unconscious',
    );
  if (conditions.includes('Life Threatening')) prompt(draft, characterId, 'LIFE_THREATENING');
  if (!conditions.includes('Incapable')) promptStress(draft, characterId);
  if (conditions.includes('Suffocating') && !conditions.includes('Unconscious'))
    prompt(draft, characterId, 'SUFFOCATING');
}

/** What using a trick does to the roller's own conditions. Others would see that, so a secret roll does nothing. */
export function followTrick(draft: Draft<Ghostburn>, roll: CheckRoll<Ghostburn>): void {
  const { characterId, choice, tags, title } = roll.check;
  if (characterId === null || choice.kind !== 'TRICK' || roll.visibility === 'SECRET') return;
  if (tags.includes('Attack')) endCondition(draft, characterId, 'Hidden');
  if (tags.includes('Move')) promptBalance(draft, characterId, roll.visibility === 'PUBLIC' ? title : null);
  followStress(draft, roll);
}

export function payFor(draft: Draft<Ghostburn>, { check }: CheckRoll<Ghostburn>): void {
  const { characterId, basis, terms } = check;
  if (characterId === null) return;
  const { actionPoints, reactionsUsed, firedIds } = characterOf(draft, characterId).sheet;
  if (basis.recoils !== null)
    updateSheet(draft, characterId, { firedIds: [...firedIds, basis.recoils].slice(-MOST_COUNTED) });
  if (terms.actionCost === 0 && !basis.usesReaction) return;
  updateSheet(draft, characterId, {
    actionPoints: Math.max(actionPoints - terms.actionCost, 0),
    reactionsUsed: Math.min(reactionsUsed + Number(basis.usesReaction), MOST_COUNTED),
  });
}
