// What follows by itself from rolls, turns, scenes and evenings.
import { reaction } from '../../engine/fact.ts';
import type { Game } from '../../engine/game.ts';
import { reserveReset } from '../../features/characters/facts.ts';
import { characterOf, updateSheet } from '../../features/characters/lookup.ts';
import { wasApplied, wasAppliedBeforeUpgrade } from '../../features/checks/applying.ts';
import type { CheckRoll } from '../../features/rolls/schema.ts';
import { characterBeganTurn, turnsEnded } from '../../features/turns/facts.ts';
import { findAbility } from './abilities.ts';
import { bearWaitingHits, landBlow } from './blows.ts';
import type { ChronicleDraft } from './commands/command.ts';
import { endUnburdened } from './commands/destiny.ts';
import { destinyRestored, frustrationCleared, hitOutdated } from './conflict-facts.ts';
import { afterFighting } from './hazards/recovery.ts';
import { reserveChange, type HitKind } from './hits.ts';
import type { Chronicle } from './types.ts';

function oppose(draft: ChronicleDraft, { check, firstSeq, total }: CheckRoll<Chronicle>): void {
  const ability = check.tags.find(findAbility);
  if (!check.characterId || !ability) return;
  updateSheet(draft, check.characterId, {
    opposition: { seq: firstSeq, ability, total: Math.max(0, total ?? 0) },
  });
}

function stopOpposing(draft: ChronicleDraft, characterId: string): void {
  draft.behindTheScreen(() => {
    if (characterOf(draft, characterId).sheet.opposition)
      updateSheet(draft, characterId, { opposition: null });
  });
}

/** A combat's end restores Health, and an intrigue's Composure. */
function recover(draft: ChronicleDraft, characterId: string, kind: HitKind): void {
  stopOpposing(draft, characterId);
  bearWaitingHits(draft, characterId, kind);
  const { sheet } = characterOf(draft, characterId);
  const frustration =
    kind === 'INFLUENCE' && draft.state.houseRules.frustrationClears ? 0 : sheet.frustration;
  const lost = kind === 'DAMAGE' ? 'damage' : 'influence';
  if (sheet[lost] === 0 && frustration === sheet.frustration) return;
  const character = updateSheet(draft, characterId, { [lost]: 0, frustration });
  const reserve = reserveChange(sheet, character.sheet, kind);
  if (reserve.after > reserve.before) draft.record(reserveReset, { character, reserve });
  if (frustration < sheet.frustration)
    draft.record(frustrationCleared, { character, amount: sheet.frustration });
}

export const bookkeeping = {
  harm: (draft, characterId, amount, source) =>
    landBlow(draft, characterId, { kind: 'DAMAGE', amount, source, attackerId: null }),

  afterRoll(draft, roll) {
    const { check, visibility } = roll;
    if (check.choice.opposing) oppose(draft, roll);
    // With no turns to time them, an opposing roll and a round without the armour penalty last one test.
    if (draft.state.turns || visibility === 'SECRET') return;
    if (check.basis.opposed && check.targetId) stopOpposing(draft, check.targetId);
    if (check.characterId && check.tags.includes('Agility')) endUnburdened(draft, [check.characterId]);
  },

  afterRejudging(draft, roll, earlier) {
    if (roll.check.verdict.damage !== earlier.check.verdict.damage && wasApplied(draft))
      draft.record(hitOutdated, { undoable: !wasAppliedBeforeUpgrade(draft) });
    const roller = draft.find('characters', roll.check.characterId ?? '');
    if (roller?.sheet.opposition?.seq === roll.firstSeq) oppose(draft, roll);
  },

  timePassed: (draft) => endUnburdened(draft),

  sceneEnded(draft) {
    for (const { id, status } of draft.state.characters) {
      if (status !== 'ACTIVE') continue;
      recover(draft, id, 'DAMAGE');
      recover(draft, id, 'INFLUENCE');
    }
  },

  eveningEnded(draft) {
    for (const { id, sheet } of draft.state.characters) {
      if (sheet.destiny === sheet.destinyMax && sheet.destinyOwed === 0) continue;
      const character = updateSheet(draft, id, { destiny: sheet.destinyMax, destinyOwed: 0 });
      draft.record(destinyRestored, { character, points: sheet.destinyMax });
    }
  },
} satisfies Partial<Game<Chronicle>>;

export const bookkeepingReactions = [
  reaction(characterBeganTurn, (draft: ChronicleDraft, { character }) => stopOpposing(draft, character.id)),

  reaction(turnsEnded, (draft: ChronicleDraft) => {
    const { turns } = draft.state;
    const fought = turns?.kind === 'COMBAT';
    const characterIds = turns?.order.flatMap((turn) => turn.characterIds) ?? [];
    endUnburdened(draft);
    for (const id of characterIds) recover(draft, id, fought ? 'DAMAGE' : 'INFLUENCE');
    for (const id of fought ? characterIds : [])
      updateSheet(draft, id, { harm: afterFighting(characterOf(draft, id).sheet.harm) });
  }),
];
