import type { SessionState } from '../../../engine/state.ts';
import { GM_VIEWER } from '../../../engine/viewer.ts';
import { planAttempt } from '../../../features/checks/attempt.ts';
import type { OutcomeChance } from '../../../features/checks/game.ts';
import { chronicleRules } from '../rules.ts';
import type { Chronicle, ChronicleCharacter } from '../types.ts';
import { withBody } from './body.ts';
import { HIGHEST_LEVEL, type Body } from './harm.ts';
import type { Test } from './tests.ts';

/** The part of a body that bears on a test. Recovery ignores injuries and wounds, and a healer has their own. */
function bearingOn(
  { characterId, rollerId, check }: Test,
  { fatigue, injuries, wounds, harm }: Body,
): string {
  if (rollerId !== characterId) return '';
  return `${fatigue} ${harm.worstSunburn === HIGHEST_LEVEL} ${check.recovery ? '' : `${injuries} ${wounds}`}`;
}

/** The odds that the table itself would give a character's tests, were their body in each state. */
export function oddsFor(
  state: SessionState<Chronicle>,
  character: ChronicleCharacter,
): (test: Test, body: Body) => OutcomeChance[] {
  const known = new Map<string, OutcomeChance[]>();
  return (test, body) => {
    const { rollerId, check } = test;
    const key = `${check.specialty} ${check.difficulty} ${bearingOn(test, body)}`;
    let odds = known.get(key);
    if (!odds) {
      const characters =
        rollerId === character.id
          ? [{ ...character, sheet: withBody(character.sheet, body) }]
          : state.characters;
      const { plan } = planAttempt(chronicleRules, { ...state, characters }, GM_VIEWER, {
        characterId: rollerId,
        check,
      });
      odds = chronicleRules.odds(plan.terms);
      known.set(key, odds);
    }
    return odds;
  };
}
