// What follows from the rolls that the rules call for by themselves.
import { refuse } from '../../../basics/refusal.ts';
import type { Draft } from '../../../engine/draft.ts';
import { applyCondition, endConditions } from '../../../features/afflictions/afflict.ts';
import { characterOf, updateCharacter, updateSheet } from '../../../features/characters/lookup.ts';
import { excuse } from '../../../features/requests/lifetime.ts';
import type { CheckRoll } from '../../../features/rolls/schema.ts';
import { succeeded } from '../../../features/rolls/success.ts';
import {
  balanceRegained,
  consequenceKept,
  injuryEscaped,
  injuryLessened,
  markGained,
  stressGlitched,
} from '../facts.ts';
import { INJURY_CODES, injuryName, lesserInjury } from '../injuries.ts';
import { TARGETS } from '../ladder.ts';
import type { Ghostburn, Sheet } from '../schema.ts';
import { abilityScore, hitPoints } from '../sheet.ts';
import { endCondition, followHealth, harm, heal, risksInjury, stabilize } from './health.ts';
import {
  conditionsOf,
  isPurpose,
  isStressFrom,
  prompt,
  waitingPrompt,
  warnOfDeath,
  withdrawPrompt,
  type Purpose,
} from './prompts.ts';
import { loseBalance, promptCritical } from './rechecks.ts';

type Step = (draft: Draft<Ghostburn>, characterId: string, roll: CheckRoll<Ghostburn>) => void;

interface Consequence {
  pass?: Step;
  fail?: Step;
  /** Takes a failure back, when Luck or an amendment has made it a pass. */
  relent?: Step;
}

const LIFE_THREATENING_DAMAGE = 3;
const MOST_MARKS = 9;

const endFrom = (draft: Draft<Ghostburn>, characterId: string, name: string, source: string | null) =>
  endConditions(draft, (each) => each.name === name && each.source === source, [characterId]);

/** What the recalled roll last did to a field of the sheet. */
const changeTo = ({ surroundings }: Draft<Ghostburn>, field: keyof Sheet) =>
  surroundings.thread.flatMap(({ changes }) => changes).findLast(({ path }) => path.at(-1) === field);

function giveBackDamage(draft: Draft<Ghostburn>, characterId: string): void {
  const dealt = changeTo(draft, 'damage');
  if (dealt) heal(draft, characterId, Number(dealt.after) - Number(dealt.before), null);
  if (!changeTo(draft, 'injuryRolled')?.after || risksInjury(characterOf(draft, characterId).sheet)) return;
  // It was that damage which took them to Death's Door. An injury that has been rolled stands.
  if (!waitingPrompt(draft, characterId, 'INJURY')) return;
  withdrawPrompt(draft, characterId, 'INJURY');
  updateSheet(draft, characterId, { injuryRolled: false });
}

function refuseIfMarksMoved(
  draft: Draft<Ghostburn>,
  characterId: string,
  field: 'marks' | 'criticalMarks',
): void {
  if (characterOf(draft, characterId).sheet[field] !== changeTo(draft, field)?.after)
    refuse('CONFLICT', 'Their marks have changed since that roll, so it stands.');
}

const CONSEQUENCES: Record<Purpose, Consequence> = {
  DYING: {
    relent: (draft, id) => refuseIfMarksMoved(draft, id, 'marks'),
    pass(draft, id) {
      if (hitPoints(characterOf(draft, id).sheet) === 0) stabilize(draft, id);
    },
    fail(draft, id) {
      const { sheet } = characterOf(draft, id);
      if (hitPoints(sheet) > 0) return;
      const character = updateSheet(draft, id, { marks: sheet.marks + 1 });
      draft.record(markGained, { character, marks: character.sheet.marks, critical: false });
      followHealth(draft, id, sheet);
      warnOfDeath(draft, id);
    },
  },
  LIFE_THREATENING: {
    fail: (draft, id) => harm(draft, id, LIFE_THREATENING_DAMAGE, 'Life Threatening'),
    relent: giveBackDamage,
  },
  CRITICAL: {
    pass: (draft, id) => stabilize(draft, id),
    fail(draft, id, { check }) {
      if (!conditionsOf(draft, id).includes('Critical Condition')) return;
      const { sheet } = characterOf(draft, id);
      const criticalMarks = Math.min(sheet.criticalMarks + 1, MOST_MARKS);
      const character = updateSheet(draft, id, { criticalMarks });
      draft.record(markGained, { character, marks: criticalMarks, critical: true });
      // The answered prompt is still listed, and would be counted as owed.
      excuse(draft, id, (request) => request.id === check.requestId);
      if (criticalMarks > abilityScore(sheet, 'RESILIENCE'))
        applyCondition(draft, id, { name: 'Dying', source: 'Critical Condition' });
      else promptCritical(draft, id, Number(check.reference) - 1);
    },
    relent(draft, id) {
      refuseIfMarksMoved(draft, id, 'criticalMarks');
      giveBackDamage(draft, id);
    },
  },
  STRESS: {
    fail(draft, id, { check: { reference } }) {
      draft.record(stressGlitched, { character: characterOf(draft, id), source: reference });
      endConditions(draft, isStressFrom(reference), [id]);
    },
    relent(draft, id, { check: { reference, targetId, basis } }) {
      const observerId = draft.find('characters', targetId ?? '')?.id ?? null;
      // A level that came from someone's sheet may be hidden, and is looked up there again.
      const difficulty = targetId === null ? TARGETS[basis.baseLevel] : null;
      applyCondition(draft, id, { name: 'Stress', source: reference, observerId, difficulty });
    },
  },
  ESCAPE: { pass: (draft, id) => endCondition(draft, id, 'Restrained') },
  SUFFOCATING: {
    fail: (draft, id) => applyCondition(draft, id, { name: 'Unconscious', source: 'Suffocating' }),
    relent: (draft, id) => endFrom(draft, id, 'Unconscious', 'Suffocating'),
  },
  BALANCE: {
    fail: (draft, id, { check }) => loseBalance(draft, id, check.reference),
    relent(draft, id, { check }) {
      draft.record(balanceRegained, { character: characterOf(draft, id), trick: check.reference });
      endFrom(draft, id, 'Prone', 'Off Balance');
    },
  },
  INJURY: {
    pass(draft, id) {
      const character = updateSheet(draft, id, {
        luckSpent: Math.max(characterOf(draft, id).sheet.luckSpent - 1, 0),
      });
      draft.record(injuryEscaped, { character });
    },
    fail(draft, id, { check }) {
      const injury = check.verdict.outcome.name;
      applyCondition(draft, id, { name: 'Traumatized', source: injury });
      prompt(draft, id, 'LESSEN_INJURY', { reference: injury });
    },
  },
  LESSEN_INJURY: {
    pass(draft, id, { check: { reference } }) {
      const lesser = lesserInjury(INJURY_CODES.find((code) => injuryName(code) === reference) ?? 'NO_INJURY');
      const character = characterOf(draft, id);
      draft.record(injuryLessened, { character, injury: lesser });
      if (lesser === 'NO_INJURY') return endFrom(draft, id, 'Traumatized', reference);
      const conditions = character.conditions.map((each) =>
        each.source === reference ? { ...each, source: injuryName(lesser) } : each,
      );
      updateCharacter(draft, id, { conditions });
    },
  },
};

/** `earlier` is the same roll as it stood before it was judged again. */
export function followRoll(
  draft: Draft<Ghostburn>,
  roll: CheckRoll<Ghostburn>,
  earlier?: CheckRoll<Ghostburn>,
): void {
  const { purpose, characterId } = roll.check;
  if (!isPurpose(purpose) || characterId === null || !draft.find('characters', characterId)) return;
  const { pass, fail, relent } = CONSEQUENCES[purpose];
  const passed = succeeded(roll.check.verdict);
  if (!earlier) return (passed ? pass : fail)?.(draft, characterId, roll);
  if (roll.check.verdict.outcome.code === earlier.check.verdict.outcome.code) return;
  if (purpose === 'INJURY' || (pass && !passed))
    return draft.record(consequenceKept, { character: characterOf(draft, characterId) });
  for (const step of passed ? [relent, pass] : [fail]) step?.(draft, characterId, roll);
}
