// The rolls that the rules call for by themselves.
import { inForceOn } from '../../conditions/held.ts';
import type { Draft } from '../../session/draft.ts';
import { ask, excuse } from '../../session/procedures/requests.ts';
import { PURPOSES } from '../../session/vocabulary.ts';
import { newCheck } from '../defaults.ts';
import type { Level } from '../ladder.ts';
import type { Check, Ghostburn } from '../schema.ts';

export const conditionsOf = (draft: Draft<Ghostburn>, characterId: string): string[] =>
  inForceOn(draft.game, draft.state, draft.character(characterId)).map(({ name }) => name);

export const resilienceCheck = (level: Level): Check =>
  newCheck({ kind: 'BASIC', ability: 'RESILIENCE', level });

const PROMPTS = {
  DYING: { label: 'Dying', check: resilienceCheck('MODERATE') },
  LIFE_THREATENING: { label: 'Life Threatening: pass or take 3', check: resilienceCheck('MODERATE') },
  SUFFOCATING: { label: 'Suffocating: stay conscious', check: resilienceCheck('HARD') },
  BALANCE: {
    label: 'Off Balance: stay upright',
    check: newCheck({ kind: 'BASIC', skill: 'ATHLETICS', level: 'EASY' }),
  },
  STRESS: { label: 'Stress', check: resilienceCheck('MODERATE') },
  CRITICAL: { label: 'Critical Condition', check: resilienceCheck('HARD') },
  ESCAPE: { label: 'Break free', check: newCheck({ kind: 'BASIC', skill: 'BRAWL', level: 'SEVERE' }) },
  INJURY: { label: "At Death's Door", check: newCheck({ kind: 'INJURY' }) },
  LESSEN_INJURY: { label: 'Lessen the injury', check: resilienceCheck('HARD') },
};
export type Purpose = keyof typeof PROMPTS;

export const isPurpose = (purpose: string | null): purpose is Purpose =>
  purpose !== null && Object.hasOwn(PROMPTS, purpose);

export const waitingPrompt = (draft: Draft<Ghostburn>, characterId: string, purpose: Purpose) =>
  draft.state.requests.find((each) => each.purpose === purpose && each.characterIds.includes(characterId));

export const withdrawPrompt = (draft: Draft<Ghostburn>, characterId: string, purpose: Purpose): void =>
  excuse(draft, characterId, (request) => request.purpose === purpose);

export const excuseFromSaves = (draft: Draft<Ghostburn>, characterId: string): void =>
  excuse(draft, characterId, ({ purpose }) => purpose === PURPOSES.save || isPurpose(purpose));

const CAUSES: Partial<Record<Purpose, string>> = {
  DYING: 'Dying',
  LIFE_THREATENING: 'Life Threatening',
  SUFFOCATING: 'Suffocating',
  STRESS: 'Stress',
  CRITICAL: 'Critical Condition',
  ESCAPE: 'Restrained',
};

/** A roll that a condition asked for must not outlive it, or failing would still do its harm. */
export function conditionsEnded(draft: Draft<Ghostburn>): void {
  for (const { purpose, characterIds } of draft.state.requests) {
    const cause = isPurpose(purpose) && CAUSES[purpose];
    if (!cause) continue;
    for (const id of characterIds)
      if (!conditionsOf(draft, id).includes(cause)) withdrawPrompt(draft, id, purpose);
  }
}

/** Asks for the roll, in place of any earlier one for the same purpose that is still waiting. */
export function prompt(
  draft: Draft<Ghostburn>,
  characterId: string,
  purpose: Purpose,
  reference: string | null = null,
  choices: Partial<Check> = {},
  hideDifficulty = false,
): void {
  withdrawPrompt(draft, characterId, purpose);
  const { label, check } = PROMPTS[purpose];
  ask(draft, {
    characterIds: [characterId],
    purpose,
    reference,
    label,
    check: { ...check, ...choices },
    hideDifficulty,
  });
}
