// What follows from the rolls that the rules call for by themselves.
import { refuse } from '../../../basics/refusal.ts';
import type { Draft } from '../../../engine/draft.ts';
import { applyCondition, endConditions } from '../../../features/afflictions/afflict.ts';
import { characterOf, updateCharacter, updateSheet } from '../../../features/characters/lookup.ts';
import type { Answer, Cause } from '../../../features/requests/cause.ts';
import { excuse } from '../../../features/requests/lifetime.ts';
import { askedOf } from '../../../features/requests/tally.ts';
import type { CheckRoll } from '../../../features/rolls/schema.ts';
import { succeeded } from '../../../features/rolls/success.ts';
import {
  balanceRegained,
  consequenceKept,
  injuryEscaped,
  injuryLessened,
  markGained,
  stressGlitched,
  tollTaken,
} from '../facts.ts';
import { injuryFor, injuryName, lesserInjury } from '../injuries.ts';
import { TARGETS } from '../ladder.ts';
import type { Ghostburn } from '../schema.ts';
import { abilityScore, healthOf, hitPoints } from '../sheet.ts';
import { endCondition, followHealth, harm, heal, risksInjury, stabilize } from './health.ts';
import { conditionsOf, prompt, warnOfDeath, type Prompted } from './prompts.ts';
import { loseBalance, promptCritical } from './rechecks.ts';
import { isStressOf } from './stress.ts';

type Step<Name extends Prompted> = (
  draft: Draft<Ghostburn>,
  characterId: string,
  cause: Cause<Name>,
  roll: CheckRoll<Ghostburn>,
) => void;

interface Consequence<Name extends Prompted> {
  pass?: Step<Name>;
  fail?: Step<Name>;
  /** Refuses if it is too late to take a failure back. */
  refuseIfTooLate?(draft: Draft<Ghostburn>, characterId: string): void;
  /** Takes a failure back, when Luck or an amendment has made it a pass. */
  relent?: Step<Name>;
}

const LIFE_THREATENING_DAMAGE = 3;
const MOST_MARKS = 9;

const endCausedBy = (draft: Draft<Ghostburn>, characterId: string, cause: string) =>
  endConditions(draft, (each) => each.cause === cause, [characterId]);

const recalledFacts = ({ surroundings }: Draft<Ghostburn>) =>
  surroundings.thread.flatMap(({ facts }) => facts);

const NO_TOLL = { hitPointsLost: 0, marks: 0, criticalMarks: 0, calledForInjury: false };

/** What the recalled roll last cost its roller. */
const tollOf = (draft: Draft<Ghostburn>) => tollTaken.among(recalledFacts(draft)).at(-1) ?? NO_TOLL;

/** A failure that records what it cost, so that it can be taken back. */
const withToll =
  <Name extends Prompted>(fail: Step<Name>): Step<Name> =>
  (draft, id, cause, roll) => {
    const before = characterOf(draft, id).sheet;
    fail(draft, id, cause, roll);
    const { sheet } = characterOf(draft, id);
    draft.record(tollTaken, {
      hitPointsLost: hitPoints(before) - hitPoints(sheet),
      marks: sheet.marks,
      criticalMarks: sheet.criticalMarks,
      calledForInjury: sheet.injuryRolled && !before.injuryRolled,
    });
  };

function giveBackDamage(draft: Draft<Ghostburn>, characterId: string): void {
  const { hitPointsLost, calledForInjury } = tollOf(draft);
  if (hitPointsLost > 0) heal(draft, characterId, hitPointsLost, null);
  if (!calledForInjury || risksInjury(characterOf(draft, characterId).sheet)) return;
  // It was that damage which took them to Death's Door. An injury that has been rolled stands.
  if (askedOf(draft.state, characterId, 'INJURY').length === 0) return;
  excuse(draft, characterId, ({ cause }) => cause?.type === 'INJURY');
  updateSheet(draft, characterId, { injuryRolled: false });
}

function refuseIfDead(draft: Draft<Ghostburn>, characterId: string): void {
  const { name, sheet } = characterOf(draft, characterId);
  if (healthOf(sheet) === 'Dead') refuse('CONFLICT', `${name} has died since that roll, so it stands.`);
}

function refuseIfMarksMoved(
  draft: Draft<Ghostburn>,
  characterId: string,
  field: 'marks' | 'criticalMarks',
): void {
  if (characterOf(draft, characterId).sheet[field] !== tollOf(draft)[field])
    refuse('CONFLICT', 'Their marks have changed since that roll, so it stands.');
}

const CONSEQUENCES: { [Name in Prompted]: Consequence<Name> } = {
  DYING: {
    refuseIfTooLate: (draft, id) => refuseIfMarksMoved(draft, id, 'marks'),
    pass(draft, id) {
      if (hitPoints(characterOf(draft, id).sheet) === 0) stabilize(draft, id);
    },
    fail: withToll((draft, id) => {
      const { sheet } = characterOf(draft, id);
      if (hitPoints(sheet) > 0) return;
      const marks = Math.min(sheet.marks + 1, MOST_MARKS);
      draft.record(markGained, { character: updateSheet(draft, id, { marks }), marks, critical: false });
      followHealth(draft, id, sheet);
      warnOfDeath(draft, id);
    }),
  },
  LIFE_THREATENING: {
    fail: withToll((draft, id) => harm(draft, id, LIFE_THREATENING_DAMAGE, 'Life Threatening')),
    refuseIfTooLate: refuseIfDead,
    relent: giveBackDamage,
  },
  CRITICAL: {
    pass: (draft, id) => stabilize(draft, id),
    fail: withToll((draft, id, { hours }) => {
      if (!conditionsOf(draft, id).includes('Critical Condition')) return;
      const { sheet } = characterOf(draft, id);
      const marks = Math.min(sheet.criticalMarks + 1, MOST_MARKS);
      const character = updateSheet(draft, id, { criticalMarks: marks });
      draft.record(markGained, { character, marks, critical: true });
      if (marks > abilityScore(sheet, 'RESILIENCE'))
        applyCondition(draft, id, { name: 'Dying', source: 'Critical Condition' });
      else promptCritical(draft, id, hours - 1);
    }),
    refuseIfTooLate(draft, id) {
      refuseIfMarksMoved(draft, id, 'criticalMarks');
      refuseIfDead(draft, id);
    },
    relent: giveBackDamage,
  },
  STRESS: {
    fail(draft, id, stress) {
      const toward = draft.find('characters', stress.observerId ?? '') ?? null;
      draft.record(stressGlitched, { character: characterOf(draft, id), source: stress.source, toward });
      endConditions(draft, isStressOf(stress), [id]);
    },
    relent(draft, id, { trick, source, observerId }, { check }) {
      applyCondition(draft, id, {
        name: 'Stress',
        source,
        cause: trick,
        observerId: draft.find('characters', observerId ?? '')?.id ?? null,
        // A level that came from someone's sheet may be hidden, and is looked up there again.
        difficulty: observerId === null ? TARGETS[check.basis.baseLevel] : null,
      });
    },
  },
  ESCAPE: { pass: (draft, id) => endCondition(draft, id, 'Restrained') },
  SUFFOCATING: {
    fail: (draft, id, { type }) =>
      applyCondition(draft, id, { name: 'Unconscious', source: 'Suffocating', cause: type }),
    relent: (draft, id, { type }) => endCausedBy(draft, id, type),
  },
  BALANCE: {
    fail: (draft, id, { trick }) => loseBalance(draft, id, trick),
    relent(draft, id, { type, trick }) {
      draft.record(balanceRegained, { character: characterOf(draft, id), trick });
      endCausedBy(draft, id, type);
    },
  },
  INJURY: {
    pass(draft, id) {
      const luckSpent = Math.max(characterOf(draft, id).sheet.luckSpent - 1, 0);
      draft.record(injuryEscaped, { character: updateSheet(draft, id, { luckSpent }) });
    },
    fail(draft, id, _cause, { total }) {
      const { code, name } = injuryFor(total ?? 0);
      applyCondition(draft, id, { name: 'Traumatized', source: name, cause: code });
      prompt(draft, id, { type: 'LESSEN_INJURY', injury: code });
    },
  },
  LESSEN_INJURY: {
    pass(draft, id, { injury }) {
      const lesser = lesserInjury(injury);
      const character = characterOf(draft, id);
      draft.record(injuryLessened, { character, injury: lesser });
      if (lesser === 'NO_INJURY') return endCausedBy(draft, id, injury);
      const conditions = character.conditions.map((each) =>
        each.cause === injury ? { ...each, source: injuryName(lesser), cause: lesser } : each,
      );
      updateCharacter(draft, id, { conditions });
    },
  },
};

/** A step reads only the roller's own sheet, but it may end or restore a condition toward someone hidden. */
function takeSteps<Name extends Prompted>(
  draft: Draft<Ghostburn>,
  { cause, characterId, roll }: Answer<Name, Ghostburn>,
  ...steps: ('pass' | 'fail' | 'relent')[]
): void {
  const consequence: Consequence<Name> = CONSEQUENCES[cause.type];
  draft.behindTheScreen(() => {
    for (const step of steps) consequence[step]?.(draft, characterId, cause, roll);
  });
}

export function followAnswer<Name extends Prompted>(
  draft: Draft<Ghostburn>,
  answer: Answer<Name, Ghostburn>,
): void {
  takeSteps(draft, answer, succeeded(answer.roll.check.verdict) ? 'pass' : 'fail');
}

/** `earlier` is the same roll as it stood before it was judged again. */
type Revision<Name extends Prompted> = Answer<Name, Ghostburn> & { earlier: CheckRoll<Ghostburn> };

/** Which way a new judgement turns what followed from a roll. Null if it makes no difference. */
function turnOf<Name extends Prompted>(draft: Draft<Ghostburn>, { cause, roll, earlier }: Revision<Name>) {
  if (roll.check.verdict.outcome.code === earlier.check.verdict.outcome.code) return null;
  if (cause.type === 'INJURY') return 'KEPT';
  const passed = succeeded(roll.check.verdict);
  if (passed === succeeded(earlier.check.verdict)) return null;
  if (!passed) return CONSEQUENCES[cause.type].pass ? 'KEPT' : 'TO_FAILURE';
  // What followed from an earlier pass was kept, so it must not follow twice.
  return consequenceKept.among(recalledFacts(draft)).length > 0 ? null : 'TO_PASS';
}

export function refuseRevision<Name extends Prompted>(
  draft: Draft<Ghostburn>,
  revision: Revision<Name>,
): void {
  if (turnOf(draft, revision) === 'TO_PASS')
    CONSEQUENCES[revision.cause.type].refuseIfTooLate?.(draft, revision.characterId);
}

export function followRevision<Name extends Prompted>(
  draft: Draft<Ghostburn>,
  revision: Revision<Name>,
): void {
  const turn = turnOf(draft, revision);
  if (turn === 'KEPT') draft.record(consequenceKept, { character: characterOf(draft, revision.characterId) });
  else if (turn === 'TO_PASS') takeSteps(draft, revision, 'relent', 'pass');
  else if (turn === 'TO_FAILURE') takeSteps(draft, revision, 'fail');
}
