// The rolls that the rules call for by themselves.
import { isSame } from '../../../basics/changes.ts';
import { findRecord } from '../../../basics/records.ts';
import { refuse } from '../../../basics/refusal.ts';
import type { Draft } from '../../../engine/draft.ts';
import { GM_VIEWER } from '../../../engine/viewer.ts';
import { inForceOn } from '../../../features/characters/held.ts';
import { characterOf } from '../../../features/characters/lookup.ts';
import { planAttempt } from '../../../features/checks/attempt.ts';
import { forbiddenBy } from '../../../features/checks/plan.ts';
import { askOrSkip } from '../../../features/checks/prompt.ts';
import type { Cause, CauseName } from '../../../features/requests/cause.ts';
import { excuse } from '../../../features/requests/lifetime.ts';
import type { RollRequest } from '../../../features/requests/schema.ts';
import { askedOf } from '../../../features/requests/tally.ts';
import { newCheck } from '../defaults.ts';
import { OWED_CHECK } from '../disclosures.ts';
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
export type Prompted = keyof typeof PROMPTS;

/** The checks that can only do harm, so that leaving one unrolled must not be a way out of it. */
const OWED: readonly CauseName[] = [
  'DYING',
  'LIFE_THREATENING',
  'SUFFOCATING',
  'STRESS',
  'BALANCE',
  'INJURY',
];

/** Enough failures to kill the most resilient. */
const MOST_OWED = 8;

/** Holds a player to the checks that they owe and are able to roll. */
export function refuseWhileOwing(draft: Draft<Ghostburn>, characterId: string): void {
  const isRuledOut = (answering: string) =>
    draft.disclose(OWED_CHECK, () => {
      const { plan } = planAttempt(draft.game, draft.state, GM_VIEWER, { characterId, answering });
      return forbiddenBy(plan).length > 0;
    });
  const owed = draft.state.requests.find(
    ({ id, cause, characterIds }) =>
      cause && OWED.includes(cause.type) && characterIds.includes(characterId) && !isRuledOut(id),
  );
  if (owed)
    refuse(
      'ROLL_OWED',
      `${characterOf(draft, characterId).name} owes a check (${owed.label}). Roll that first.`,
    );
}

interface Particulars extends Partial<Pick<RollRequest, 'targetId' | 'hideDifficulty' | 'visibility'>> {
  /** Follows the label. */
  detail?: string;
  choices?: Partial<Check>;
}

/**
 * Asks for the roll. A player character's owed checks add up. Any other takes the place of the one that is still
 * waiting, since a GM who leaves an NPC's unrolled has chosen to.
 */
export function prompt(
  draft: Draft<Ghostburn>,
  characterId: string,
  cause: Cause<Prompted>,
  { detail, choices, ...more }: Particulars = {},
): void {
  const addsUp = OWED.includes(cause.type) && !characterOf(draft, characterId).npc;
  // Each Stress has checks of its own.
  const isSameCheck = (request: RollRequest) =>
    request.characterIds.includes(characterId) &&
    (cause.type === 'STRESS' ? isSame(request.cause, cause) : request.cause?.type === cause.type);
  if (!addsUp) excuse(draft, characterId, isSameCheck);
  if (draft.state.requests.filter(isSameCheck).length >= MOST_OWED) return;
  const { label, check } = PROMPTS[cause.type];
  askOrSkip(draft, characterId, {
    cause,
    label: detail ? `${label}: ${detail}` : label,
    check: { ...check, ...choices },
    ...more,
  });
}

/** Says on each waiting death check what a failure would come to. */
export function warnOfDeath(draft: Draft<Ghostburn>, characterId: string): void {
  const { sheet, numbersHidden } = characterOf(draft, characterId);
  if (numbersHidden || sheet.marks < abilityScore(sheet, 'RESILIENCE')) return;
  for (const request of askedOf(draft.state, characterId, 'DYING'))
    draft.put('requests', { ...request, label: `${PROMPTS.DYING.label}: a failure is death` });
}
