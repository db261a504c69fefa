// The rolls that the rules call for by themselves.
import { findRecord } from '../../../basics/records.ts';
import { refuse } from '../../../basics/refusal.ts';
import { foldName } from '../../../basics/text.ts';
import type { Draft } from '../../../engine/draft.ts';
import { GM_VIEWER } from '../../../engine/viewer.ts';
import { inForceOn } from '../../../features/characters/held.ts';
import { characterOf, updateSheet } from '../../../features/characters/lookup.ts';
import { ask } from '../../../features/checks/ask.ts';
import { planAttempt } from '../../../features/checks/attempt.ts';
import { forbiddenBy } from '../../../features/checks/plan.ts';
import type { AppliedCondition } from '../../../features/conditions/schema.ts';
import { excuse } from '../../../features/requests/lifetime.ts';
import type { RollRequest } from '../../../features/requests/schema.ts';
import { PURPOSES } from '../../../features/requests/vocabulary.ts';
import { newCheck } from '../defaults.ts';
import type { Level } from '../ladder.ts';
import type { Check, Ghostburn } from '../schema.ts';
import { abilityScore } from '../sheet.ts';

/** The names of the conditions in force. Those that follow from a hidden sheet are open, and come from the view. */
export function conditionsOf(draft: Draft<Ghostburn>, characterId: string): string[] {
  const character = characterOf(draft, characterId);
  const inForce =
    character.sheet === null
      ? (findRecord(draft.viewPart('characters'), characterId)?.inForce ?? [])
      : inForceOn(draft.game, draft.state, character);
  return inForce.map(({ name }) => name);
}

export const isStressFrom =
  (source: string | null) =>
  (condition: AppliedCondition): boolean =>
    condition.name === 'Stress' && foldName(condition.source ?? '') === foldName(source ?? '');

export const resilienceCheck = (level: Level): Check =>
  newCheck({ kind: 'BASIC', ability: 'RESILIENCE', level });

const PROMPTS = {
  DYING: { label: 'Dying', check: resilienceCheck('MODERATE') },
  LIFE_THREATENING: { label: 'Life Threatening: pass or take 3', check: resilienceCheck('MODERATE') },
  SUFFOCATING: { label: 'Suffocating: stay conscious', check: resilienceCheck('HARD') },
  BALANCE: {
    label: 'Off Balance',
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
  CRITICAL: 'Critical Condition',
  ESCAPE: 'Restrained',
};

function isStillCaused(
  draft: Draft<Ghostburn>,
  characterId: string,
  { purpose, reference }: RollRequest,
): boolean {
  if (purpose === 'STRESS')
    return [...characterOf(draft, characterId).conditions, ...draft.state.sceneConditions].some(
      isStressFrom(reference),
    );
  const cause = isPurpose(purpose) && CAUSES[purpose];
  return !cause || conditionsOf(draft, characterId).includes(cause);
}

/** A roll that a condition asked for must not outlive it, or failing would still do its harm. Nor must its marks. */
export function conditionsEnded(draft: Draft<Ghostburn>): void {
  for (const request of draft.state.requests)
    for (const id of request.characterIds)
      if (!isStillCaused(draft, id, request)) excuse(draft, id, (each) => each.id === request.id);
  // An undo puts back the marks of its own time.
  if (draft.marks.undoes !== undefined) return;
  for (const { id, sheet } of draft.state.characters)
    if (sheet.criticalMarks > 0 && !conditionsOf(draft, id).includes('Critical Condition'))
      updateSheet(draft, id, { criticalMarks: 0 });
}

/** The checks that can only do harm, so that leaving one unrolled must not be a way out of it. */
const OWED: readonly string[] = [
  'DYING',
  'LIFE_THREATENING',
  'SUFFOCATING',
  'STRESS',
  'BALANCE',
  'INJURY',
] satisfies Purpose[];

/** Enough failures to kill the most resilient. */
const MOST_OWED = 8;

/** Holds a player to the checks that they owe and are able to roll. */
export function refuseWhileOwing(draft: Draft<Ghostburn>, characterId: string): void {
  const { game, state } = draft;
  const owed = state.requests.find(
    ({ id, purpose, characterIds }) =>
      OWED.includes(purpose ?? '') &&
      characterIds.includes(characterId) &&
      forbiddenBy(planAttempt(game, state, GM_VIEWER, { characterId, answering: id }).plan).length === 0,
  );
  if (owed)
    refuse(
      'ROLL_OWED',
      `${characterOf(draft, characterId).name} owes a check (${owed.label}). Roll that first.`,
    );
}

interface Particulars {
  reference?: string | null;
  /** Follows the label. */
  detail?: string;
  choices?: Partial<Check>;
  targetId?: string | null;
  hideDifficulty?: boolean;
}

/**
 * Asks for the roll. A player character's owed checks add up. Any other takes the place of the one that is still
 * waiting, since a GM who leaves an NPC's unrolled has chosen to.
 */
export function prompt(
  draft: Draft<Ghostburn>,
  characterId: string,
  purpose: Purpose,
  { reference = null, detail, choices, ...more }: Particulars = {},
): void {
  const addsUp = OWED.includes(purpose) && !characterOf(draft, characterId).npc;
  const isSameCheck = (request: RollRequest) =>
    request.purpose === purpose &&
    request.characterIds.includes(characterId) &&
    (purpose !== 'STRESS' || request.reference === reference);
  if (!addsUp) excuse(draft, characterId, isSameCheck);
  if (draft.state.requests.filter(isSameCheck).length >= MOST_OWED) return;
  const { label, check } = PROMPTS[purpose];
  ask(draft, {
    characterIds: [characterId],
    purpose,
    reference,
    label: detail ? `${label}: ${detail}` : label,
    check: { ...check, ...choices },
    ...more,
  });
}

/** Says on each waiting death check what a failure would come to. */
export function warnOfDeath(draft: Draft<Ghostburn>, characterId: string): void {
  const { sheet, numbersHidden } = characterOf(draft, characterId);
  if (numbersHidden || sheet.marks < abilityScore(sheet, 'RESILIENCE')) return;
  for (const request of draft.state.requests)
    if (request.purpose === 'DYING' && request.characterIds.includes(characterId))
      draft.put('requests', { ...request, label: `${PROMPTS.DYING.label}: a failure is death` });
}
