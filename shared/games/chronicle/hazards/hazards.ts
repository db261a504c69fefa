// Chronicle's answers to the clock.
import { characterOf } from '../../../features/characters/lookup.ts';
import type { Hazards } from '../../../features/journey/hazards.ts';
import { isDead } from '../sheet.ts';
import type { Chronicle } from '../types.ts';
import { bodyOf } from './body.ts';
import { AFFLICTIONS } from './harm.ts';
import { mendingOf } from './mending.ts';
import { labelOf } from './names.ts';
import { record, recordBurning } from './record.ts';
import { convalesce, minutesUntilRecovery } from './recovery.ts';
import { RISK_ASSUMPTIONS, riskOf } from './risk.ts';
import { minutesUntilDue, tally } from './tallies.ts';
import { afterTest, exposureTest, forcedMarchTest, recoveryTest, sprintTest } from './tests.ts';
import { afterRelief, isSpent } from './toll.ts';

export const hazards: Hazards<Chronicle> = {
  minutesUntilDue({ clock, houseRules }, { sheet }, circumstances) {
    return Math.min(
      minutesUntilDue(sheet.harm.tallies, circumstances, houseRules),
      minutesUntilRecovery(bodyOf(sheet)),
      Math.max(1, (sheet.harm.blisteredUntil ?? Infinity) - clock.minute),
    );
  },

  pass(draft, character, span) {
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
        ...(due.exposure ? [exposureTest(character.id, due.exposure)] : []),
        ...(span.forcedHour ? [forcedMarchTest(character.id, span.forcedHour, state.houseRules)] : []),
        ...(span.sprinted ? [sprintTest(character.id)] : []),
        ...tests.map(({ hurt, difficulty }) => recoveryTest(state.characters, character, hurt, difficulty)),
      ],
      notable: cooled || AFFLICTIONS.some((affliction) => harm[affliction] < before.harm[affliction]),
    };
  },

  suffer(draft, test, { outcome }, die) {
    const character = characterOf(draft, test.characterId);
    if (isDead(character.sheet)) return false;
    const before = bodyOf(character.sheet);
    const after = afterTest(before, test, outcome);
    return after !== before && recordBurning(draft, character, after, die);
  },

  labelOf,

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

  mustStop: ({ sheet }) => isSpent(bodyOf(sheet)),

  risk: riskOf,

  mending: mendingOf,

  assumptions: RISK_ASSUMPTIONS,
};
