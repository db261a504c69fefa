// The tests that passing time calls for, and what each outcome does. Play and the risk both go through here.
import { isAliveInPlay } from '../../../features/journey/prospect.ts';
import type { HazardTest } from '../../../features/journey/schema.ts';
import type { Outcome } from '../../../features/rolls/check-schema.ts';
import { succeeded } from '../../../features/rolls/success.ts';
import { choose } from '../choices.ts';
import { CRITICAL_FAILURE } from '../outcomes.ts';
import { chronicleRules } from '../rules.ts';
import type { Choice, ChronicleCharacter } from '../types.ts';
import { AFFLICTIONS, type Body } from './harm.ts';
import { afterRecovery, HURTS, type Hurt } from './recovery.ts';
import type { HazardRules } from './schema.ts';
import type { Exposure } from './tallies.ts';
import { afterFailure, afterHurt } from './toll.ts';

export type Test = HazardTest<Choice>;

export const SPRINT_DIFFICULTY = 9;

const enduranceTest = (characterId: string, hazard: string, parts: Partial<Choice>): Test => ({
  characterId,
  rollerId: characterId,
  hazard,
  hour: null,
  check: choose({ ability: 'Endurance', ...parts }),
});

export const exposureTest = (characterId: string, { affliction, difficulty }: Exposure): Test =>
  enduranceTest(characterId, affliction, { specialty: 'Stamina', difficulty });

export const forcedMarchTest = (characterId: string, hour: number, rules: HazardRules): Test => ({
  ...enduranceTest(characterId, 'march', {
    specialty: 'Stamina',
    difficulty: rules.forcedMarchDifficulty + 3 * (hour - 1),
  }),
  hour,
});

export const sprintTest = (characterId: string): Test =>
  enduranceTest(characterId, 'sprint', { difficulty: SPRINT_DIFFICULTY });

export const healerOf = (
  characters: readonly ChronicleCharacter[],
  patient: ChronicleCharacter,
): ChronicleCharacter | undefined =>
  characters.find((each) => each.id === patient.sheet.harm.healerId && isAliveInPlay(chronicleRules, each));

export function recoveryTest(
  characters: readonly ChronicleCharacter[],
  patient: ChronicleCharacter,
  hurt: Hurt,
  difficulty: number,
): Test {
  const healer = healerOf(characters, patient);
  if (!healer)
    return enduranceTest(patient.id, hurt, { specialty: 'Resilience', difficulty, recovery: true });
  return {
    characterId: patient.id,
    rollerId: healer.id,
    hazard: hurt,
    hour: null,
    // The care took all day, so the light at this hour doesn't count.
    check: choose({ ability: 'Healing', specialty: 'Treat Injury', difficulty, needs: [] }),
  };
}

/** The same body, if the outcome does nothing to it. */
export function afterTest(body: Body, { hazard, characterId, rollerId }: Test, outcome: Outcome): Body {
  const critical = outcome.code === CRITICAL_FAILURE.code;
  const hurt = HURTS.find((each) => each === hazard);
  if (hurt) return afterRecovery(body, hurt, outcome.degrees, critical && rollerId === characterId);
  if (succeeded({ outcome })) return body;
  if (hazard === 'sprint') return afterHurt(body, { injuries: critical ? 0 : 1, wounds: critical ? 1 : 0 });
  return afterFailure(body, AFFLICTIONS.find((each) => each === hazard) ?? null, critical);
}
