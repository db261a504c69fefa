// Chronicle's answers to the clock.
import { planAttempt } from '../../checks/attempt.ts';
import { succeeded } from '../../checks/success.ts';
import type { Hazards, Span } from '../../journey/hazards.ts';
import type { HazardTest } from '../../journey/schema.ts';
import type { SessionState } from '../../session/state.ts';
import { GM_VIEWER } from '../../session/viewer.ts';
import { choose } from '../choices.ts';
import { CRITICAL_FAILURE } from '../outcomes.ts';
import { chronicleRules } from '../rules.ts';
import { isDead } from '../sheet.ts';
import type { Choice, Chronicle, ChronicleCharacter } from '../types.ts';
import { bodyOf, withBody } from './body.ts';
import { AFFLICTIONS, type Body } from './harm.ts';
import { record, recordBurning } from './record.ts';
import { afterRecovery, convalesce, HURTS, minutesUntilRecovery, type Hurt } from './recovery.ts';
import { RISK_ASSUMPTIONS, riskOf, type StaminaOdds } from './risk.ts';
import { forcedMarchDifficulty, minutesUntilDue, tally, type Due } from './tallies.ts';
import { afterFailure, afterRelief, isSpent } from './toll.ts';

type State = SessionState<Chronicle>;

const stamina = (difficulty: number): Choice =>
  choose({ ability: 'Endurance', specialty: 'Stamina', difficulty });

const staminaTest = (
  characterId: string,
  kind: string,
  label: string,
  difficulty: number,
): HazardTest<Choice> => ({
  characterId,
  rollerId: characterId,
  kind,
  label,
  check: stamina(difficulty),
});

function recoveryTest(
  state: State,
  patient: ChronicleCharacter,
  hurt: Hurt,
  difficulty: number,
): HazardTest<Choice> {
  const { healerId } = patient.sheet.harm;
  const healer = state.characters.find(
    ({ id, status, sheet }) => id === healerId && status === 'ACTIVE' && !isDead(sheet),
  );
  const test = { characterId: patient.id, kind: hurt };
  if (!healer) {
    const check = choose({ ability: 'Endurance', specialty: 'Resilience', difficulty, recovery: true });
    return { ...test, rollerId: patient.id, label: `recovering from ${hurt}`, check };
  }
  // The care took all day, so the light at this hour doesn't count.
  const check = choose({ ability: 'Healing', specialty: 'Treat Injury', difficulty, needs: [] });
  return {
    ...test,
    rollerId: healer.id,
    label: `treating ${patient.name}'s ${hurt}`,
    check,
  };
}

/** The odds that the table itself would give this character, were their body in each of these states. */
function staminaOdds(
  state: State,
  character: ChronicleCharacter,
): (body: Body, difficulty: number) => StaminaOdds {
  const known = new Map<string, StaminaOdds>();
  return (body, difficulty) => {
    const key = `${difficulty} ${body.fatigue} ${body.harm.worstSunburn === 3}`;
    let odds = known.get(key);
    if (!odds) {
      const table = { ...state, characters: [{ ...character, sheet: withBody(character.sheet, body) }] };
      const choices = { characterId: character.id, check: stamina(difficulty) };
      const { terms } = planAttempt(chronicleRules, table, GM_VIEWER, choices).plan;
      odds = { success: 0, failure: 0, critical: 0 };
      for (const { outcome, chance } of chronicleRules.odds(terms))
        odds[succeeded({ outcome }) ? 'success' : outcome === CRITICAL_FAILURE ? 'critical' : 'failure'] +=
          chance.value;
      known.set(key, odds);
    }
    return odds;
  };
}

function testsAfter(state: State, id: string, { forcedHour }: Span, due: Due): HazardTest<Choice>[] {
  const tests: HazardTest<Choice>[] = [];
  if (due.exposure) {
    const { affliction, difficulty } = due.exposure;
    tests.push(
      staminaTest(
        id,
        affliction,
        affliction === 'sunburn' ? 'enduring the heat' : 'enduring the cold',
        difficulty,
      ),
    );
  }
  if (forcedHour) {
    const difficulty = forcedMarchDifficulty(forcedHour, state.houseRules);
    tests.push(staminaTest(id, 'march', `hour ${forcedHour} of a forced march`, difficulty));
  }
  return tests;
}

export const hazards: Hazards<Chronicle> = {
  minutesUntilDue({ clock, houseRules }, { sheet }, circumstances) {
    if (isDead(sheet)) return Infinity;
    return Math.min(
      minutesUntilDue(sheet.harm.tallies, circumstances, houseRules),
      minutesUntilRecovery(bodyOf(sheet)),
      Math.max(1, (sheet.harm.blisteredUntil ?? Infinity) - clock.minute),
    );
  },

  pass(draft, character, span) {
    if (isDead(character.sheet)) return { tests: [], notable: false };
    const { state } = draft;
    const before = bodyOf(character.sheet);
    const { tallies, due } = tally(before.harm.tallies, span.circumstances, span.minutes, state.houseRules);
    const { intervals, tests } = convalesce(before, span.circumstances.activity, span.minutes);
    const { harm, ...body } = afterRelief(before, due);
    const cooled = harm.blisteredUntil !== null && harm.blisteredUntil <= state.clock.minute;
    const blisteredUntil = cooled ? null : harm.blisteredUntil;
    record(draft, character, {
      ...body,
      harm: { ...harm, blisteredUntil, tallies: { ...tallies, ...intervals } },
    });
    return {
      tests: [
        ...testsAfter(state, character.id, span, due),
        ...tests.map(({ hurt, difficulty }) => recoveryTest(state, character, hurt, difficulty)),
      ],
      notable: cooled || AFFLICTIONS.some((affliction) => harm[affliction] < before.harm[affliction]),
    };
  },

  suffer(draft, { characterId, rollerId, kind }, { outcome }, die) {
    const hurt = HURTS.find((each) => each === kind);
    if (!hurt && succeeded({ outcome })) return false;
    const character = draft.character(characterId);
    if (isDead(character.sheet)) return false;
    const body = bodyOf(character.sheet);
    const critical = outcome.code === CRITICAL_FAILURE.code;
    if (hurt)
      return record(
        draft,
        character,
        afterRecovery(body, hurt, outcome.degrees, critical && rollerId === characterId),
      );
    const affliction = AFFLICTIONS.find((each) => each === kind) ?? null;
    return recordBurning(draft, character, afterFailure(body, affliction, critical), die);
  },

  fitness: ({ sheet: { fatigue, injuries, wounds, harm } }) =>
    [
      fatigue,
      injuries,
      wounds,
      harm.sunburn,
      harm.frostbite,
      harm.worstSunburn,
      harm.blisteredUntil === null,
    ].join(),

  isHarmed: ({ sheet: { fatigue, injuries, wounds, harm } }) =>
    fatigue + injuries + wounds + harm.sunburn + harm.frostbite > 0 || harm.blisteredUntil !== null,

  isDead: ({ sheet }) => isDead(sheet),

  mustStop: ({ sheet }) => !isDead(sheet) && isSpent(bodyOf(sheet)),

  risk: (state, character, spans) =>
    riskOf(
      bodyOf(character.sheet),
      isDead(character.sheet) ? [] : spans,
      state.houseRules,
      staminaOdds(state, character),
    ),

  assumptions: RISK_ASSUMPTIONS,
};
