// What follows by itself from rolls, turns, scenes and evenings.
import { refuse } from '../../basics/refusal.ts';
import type { Game } from '../../engine/game.ts';
import { characterOf, updateSheet } from '../../features/characters/lookup.ts';
import { wasApplied } from '../../features/checks/applying.ts';
import type { CheckRoll } from '../../features/rolls/schema.ts';
import type { ChronicleDraft } from './commands/command.ts';
import { endUnburdened, payForTest } from './commands/destiny.ts';
import { landBlow, takeWaitingHits } from './commands/hits.ts';
import { afterFighting } from './hazards/recovery.ts';
import { describeReserve, type HitKind } from './hits.ts';
import type { Chronicle } from './types.ts';

function oppose(draft: ChronicleDraft, { check, firstSeq, total }: CheckRoll<Chronicle>): void {
  const [ability] = check.tags;
  if (!check.characterId || !ability) return;
  updateSheet(draft, check.characterId, {
    opposition: { seq: firstSeq, ability, total: Math.max(0, total ?? 0) },
  });
}

function stopOpposing(draft: ChronicleDraft, characterId: string): void {
  if (characterOf(draft, characterId).sheet.opposition) updateSheet(draft, characterId, { opposition: null });
}

/** A combat's end restores Health, and an intrigue's Composure. */
function recover(draft: ChronicleDraft, characterId: string, kind: HitKind): void {
  stopOpposing(draft, characterId);
  takeWaitingHits(draft, characterId, kind);
  const { sheet } = characterOf(draft, characterId);
  const frustration =
    kind === 'INFLUENCE' && draft.state.houseRules.frustrationClears ? 0 : sheet.frustration;
  const lost = kind === 'DAMAGE' ? 'damage' : 'influence';
  if (sheet[lost] === 0 && frustration === sheet.frustration) return;
  const character = updateSheet(draft, characterId, { [lost]: 0, frustration });
  const calmed = frustration < sheet.frustration ? ', with no frustration' : '';
  draft.noteNumbers(
    `${character.name} is back to ${describeReserve(character.sheet, kind)}${calmed}`,
    character,
  );
}

export const bookkeeping = {
  harm: (draft, characterId, amount, source) =>
    landBlow(draft, characterId, { kind: 'DAMAGE', amount, source }),

  afterRoll(draft, roll) {
    const { check, visibility } = roll;
    payForTest(draft, check);
    if (check.choice.opposing) {
      if (visibility !== 'PUBLIC')
        refuse(
          'BAD_USER_INPUT',
          'An opposing roll becomes a difficulty that others see, so it must be public.',
        );
      oppose(draft, roll);
    }
    // With no turns to time them, an opposing roll and a round without the armour penalty last one test.
    if (draft.state.turns || visibility === 'SECRET') return;
    if (check.basis.opposed && check.targetId) stopOpposing(draft, check.targetId);
    if (check.characterId && check.tags.includes('Agility')) endUnburdened(draft, [check.characterId]);
  },

  afterRejudging(draft, roll, earlier) {
    if (roll.check.verdict.damage !== earlier.check.verdict.damage && wasApplied(draft))
      draft.note('The hit was dealt as it stood before. Undo that to put it right.');
    const roller = draft.find('characters', roll.check.characterId ?? '');
    if (roller?.sheet.opposition?.seq === roll.firstSeq) oppose(draft, roll);
  },

  turnStarted: stopOpposing,

  timePassed: (draft) => endUnburdened(draft),

  turnsEnded(draft, kind, characterIds) {
    endUnburdened(draft);
    for (const id of characterIds) recover(draft, id, kind === 'COMBAT' ? 'DAMAGE' : 'INFLUENCE');
    for (const id of kind === 'COMBAT' ? characterIds : [])
      updateSheet(draft, id, { harm: afterFighting(characterOf(draft, id).sheet.harm) });
  },

  characterDeleted(draft, characterId) {
    for (const { id, sheet } of draft.state.characters)
      if (sheet.harm.healerId === characterId)
        updateSheet(draft, id, { harm: { ...sheet.harm, healerId: null } });
  },

  sceneEnded(draft) {
    for (const { id, status } of draft.state.characters) {
      if (status !== 'ACTIVE') continue;
      recover(draft, id, 'DAMAGE');
      recover(draft, id, 'INFLUENCE');
    }
  },

  eveningEnded(draft) {
    for (const { id, name, sheet } of draft.state.characters) {
      if (sheet.destiny === sheet.destinyMax && sheet.destinyOwed === 0) continue;
      const character = updateSheet(draft, id, { destiny: sheet.destinyMax, destinyOwed: 0 });
      draft.noteNumbers(`${name}'s Destiny is back to ${sheet.destinyMax}`, character);
    }
  },
} satisfies Partial<Game<Chronicle>>;
