// A check with no session behind it, for the API's calculator and the rules screen.
import { withRealDice } from '../../dice/real.ts';
import { makePlan } from '../../features/checks/plan.ts';
import { catalogueOf } from '../../features/conditions/catalogue.ts';
import { originOf } from '../../features/conditions/influence.ts';
import type { Plan, Verdict } from '../../features/rolls/check-schema.ts';
import type { EnvironmentCondition } from '../../features/weather/vocabulary.ts';
import { resolve } from './check/outcomes.ts';
import { plan } from './check/plan.ts';
import { newCheck, NO_READINGS } from './defaults.ts';
import type { Level } from './ladder.ts';
import { ghostburnRules } from './rules.ts';
import type { Ghostburn } from './schema.ts';
import type { Attitude, Range } from './vocabulary.ts';

export interface CheckQuestion {
  trick?: string | null;
  level?: Level | null;
  basic?: boolean;
  tags?: string[];
  bonus?: number;
  range?: Range;
  conditions?: string[];
  targetConditions?: string[];
  environment?: EnvironmentCondition[];
  quickEnvironment?: boolean;
  attitude?: Attitude;
  shift?: number;
  shifts?: string[];
}

const catalogue = catalogueOf(ghostburnRules.conditions);
const held = (names: string[] = []) => names.map((name) => ({ name: catalogue.get(name).name }));

/** Plans a check as a session would. Give its `terms` to `odds`. */
export function calculateCheck(question: CheckQuestion): Plan<Ghostburn> {
  const { trick = null, level = null, range = null, tags = [], shifts = [], environment = [] } = question;
  const { bonus = 0, shift = 0, quickEnvironment = false, attitude = 'NEUTRAL' } = question;
  const setup = plan({
    choice: newCheck({ kind: question.basic ? 'BASIC' : 'TRICK', trick, level, range, tags, shifts }),
    readings: {
      ...NO_READINGS,
      attitude,
      weather: environment,
      weatherBetween: environment,
      rules: quickEnvironment ? ['quickEnvironment'] : [],
    },
    chooser: { name: 'GM', isGm: true },
    rollerConditions: held(question.conditions),
    targetConditions: held(question.targetConditions),
    definitions: catalogue,
    modifiers: [],
  });
  const origin = originOf('EXTRA', null);
  const own = [
    { source: "GM's own steps", origin, kind: 'STEP', amount: shift },
    { source: 'Bonus', origin, kind: 'BONUS', amount: bonus },
  ].filter(({ amount }) => amount !== 0);
  return makePlan(ghostburnRules, { ...setup, influences: [...setup.influences, ...own] });
}

/** Refuses anything but the faces of two ten-sided dice. */
export function judgeFaces({ terms, dice }: Plan<Ghostburn>, faces: readonly number[]): Verdict {
  return resolve(
    terms,
    withRealDice(faces, (die) => [die(dice.sides), die(dice.sides)]),
  );
}
