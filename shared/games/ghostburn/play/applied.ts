// What some conditions do once, at the moment when they are put on.
import { refuse } from '../../../basics/refusal.ts';
import type { Draft } from '../../../engine/draft.ts';
import { reaction } from '../../../engine/fact.ts';
import { endConditions } from '../../../features/afflictions/afflict.ts';
import { conditionGained } from '../../../features/afflictions/facts.ts';
import { characterOf, updateCharacter } from '../../../features/characters/lookup.ts';
import type { AppliedCondition } from '../../../features/conditions/schema.ts';
import type { Ghostburn } from '../schema.ts';
import { healthOf } from '../sheet.ts';
import { collapse, endCondition, kill, stabilize } from './health.ts';
import { linkHolder } from './rechecks.ts';
import { stressApplied, withTrick } from './stress.ts';

type Effect = (draft: Draft<Ghostburn>, characterId: string, applied: AppliedCondition) => void;

/** Takes off a condition that has done its work, or that the sheet now stands for. */
const spend: Effect = (draft, characterId, { id }) =>
  updateCharacter(draft, characterId, {
    conditions: characterOf(draft, characterId).conditions.filter((each) => each.id !== id),
  });

const ends =
  (name: string): Effect =>
  (draft, characterId) =>
    endCondition(draft, characterId, name);

/** The two grades of concealment, and of cover, rule each other out toward the same observer. */
const displaces =
  (name: string): Effect =>
  (draft, characterId, { observerId }) =>
    endConditions(draft, (old) => old.name === name && old.observerId === observerId, [characterId]);

const EFFECTS = new Map<string, Effect>(
  Object.entries({
    'Partial Concealment': displaces('Total Concealment'),
    'Total Concealment': displaces('Partial Concealment'),
    'Partial Cover': displaces('Full Cover'),
    'Full Cover': displaces('Partial Cover'),
    Break: ends('Compliant'),
    Servile: ends('Compliant'),
    Drowning: ends('Prone'),
    Restrained: linkHolder,
    Stress: stressApplied,
    Healthy(draft, characterId) {
      const { name, sheet } = characterOf(draft, characterId);
      if (healthOf(sheet) !== 'Healthy')
        refuse('NO_EFFECT', `${name} has too few hit points to be Healthy. Heal them instead.`);
    },
    Stabilized(draft, characterId, applied) {
      const { name, sheet } = characterOf(draft, characterId);
      if (healthOf(sheet) === 'Dead') refuse('CONFLICT', `${name} is dead.`);
      spend(draft, characterId, applied);
      stabilize(draft, characterId);
    },
    // An NPC's sheet has no such states, so an NPC keeps these two as conditions.
    Dying(draft, characterId, applied) {
      if (characterOf(draft, characterId).npc) return;
      spend(draft, characterId, applied);
      collapse(draft, characterId);
    },
    Dead(draft, characterId, applied) {
      if (!characterOf(draft, characterId).npc) spend(draft, characterId, applied);
      kill(draft, characterId);
    },
  } satisfies Record<string, Effect>),
);

/** The condition is the last in its list. `character` is null for one on the whole scene. */
export const onConditionGained = reaction(conditionGained, (draft: Draft<Ghostburn>, { character, name }) => {
  const applied = (character ? characterOf(draft, character.id).conditions : draft.state.sceneConditions).at(
    -1,
  );
  if (!applied) return;
  if (character) EFFECTS.get(name)?.(draft, character.id, applied);
  else if (name === 'Stress') draft.put('sceneConditions', withTrick(applied));
});
