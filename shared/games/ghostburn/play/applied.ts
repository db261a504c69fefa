// What some conditions do once, at the moment when they are put on.
import { refuse } from '../../../basics/refusal.ts';
import type { Draft } from '../../../engine/draft.ts';
import { endConditions } from '../../../features/afflictions/afflict.ts';
import { characterOf, updateCharacter } from '../../../features/characters/lookup.ts';
import type { AppliedCondition } from '../../../features/conditions/schema.ts';
import type { Ghostburn } from '../schema.ts';
import { healthOf } from '../sheet.ts';
import { collapse, endCondition, kill, stabilize } from './health.ts';
import { stressApplied } from './stress.ts';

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

export function conditionApplied(draft: Draft<Ghostburn>, characterId: string, name: string): void {
  const applied = characterOf(draft, characterId).conditions.at(-1);
  if (applied) EFFECTS.get(name)?.(draft, characterId, applied);
}
