// Action points, reactions and Recoil, and what a turn, a scene and an evening reset.
import type { Draft } from '../../../engine/draft.ts';
import { reaction } from '../../../engine/fact.ts';
import { characterOf, updateSheet } from '../../../features/characters/lookup.ts';
import type { CheckRoll } from '../../../features/rolls/schema.ts';
import { characterBeganTurn, characterEndedTurn, turnsEnded } from '../../../features/turns/facts.ts';
import type { Ghostburn, Sheet } from '../schema.ts';
import { ACTION_POINTS, healthOf, isFallen } from '../sheet.ts';
import { endCondition } from './health.ts';
import { conditionsOf, prompt, warnOfDeath } from './prompts.ts';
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

function turnStarted(draft: Draft<Ghostburn>, characterId: string): void {
  const { sheet } = updateSheet(draft, characterId, { actionPoints: ACTION_POINTS, firedIds: [] });
  if (isFallen(sheet)) return;
  const conditions = conditionsOf(draft, characterId);
  if (healthOf(sheet) === 'Dying') {
    prompt(draft, characterId, { type: 'DYING' });
    warnOfDeath(draft, characterId);
  }
  if (conditions.includes('Life Threatening')) prompt(draft, characterId, { type: 'LIFE_THREATENING' });
  if (!conditions.includes('Incapable')) promptStress(draft, characterId);
  if (conditions.includes('Suffocating') && !conditions.includes('Unconscious'))
    prompt(draft, characterId, { type: 'SUFFOCATING' });
}

export const TURN_REACTIONS = [
  reaction(characterBeganTurn, (draft: Draft<Ghostburn>, { character }) => turnStarted(draft, character.id)),
  reaction(characterEndedTurn, (draft: Draft<Ghostburn>, { character }) => {
    updateSheet(draft, character.id, BETWEEN_TURNS);
  }),
  reaction(turnsEnded, (draft: Draft<Ghostburn>) => editEverySheet(draft, BETWEEN_TURNS)),
];

/** The fallen make no saves, and nobody comes round by one while what knocked them out goes on. */
export function allowsSave(draft: Draft<Ghostburn>, characterId: string, condition: string): boolean {
  if (isFallen(characterOf(draft, characterId).sheet)) return false;
  const keptUnder = (name: string) => name === 'Dying' || name === 'Suffocating';
  return condition !== 'Unconscious' || !conditionsOf(draft, characterId).some(keptUnder);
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
