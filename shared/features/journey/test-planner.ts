import { Refusal } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import { GM_VIEWER } from '../../engine/viewer.ts';
import type { Character } from '../characters/schema.ts';
import { planAttempt } from '../checks/attempt.ts';
import type { Plan } from '../rolls/check-schema.ts';
import type { TestSetup } from './account-schema.ts';
import type { HazardTest } from './schema.ts';

export interface PlannedTest {
  plan: Plan;
  setup: TestSetup;
}

/** Null if the rules refuse the test. Earlier dice have led to it, so the command must not be refused. */
export type TestPlanner = (roller: Character, test: HazardTest) => PlannedTest | null;

function planTest({ game, state }: Draft, { rollerId, hazard, hour, check }: HazardTest): PlannedTest | null {
  try {
    const { plan } = planAttempt(game, state, GM_VIEWER, { characterId: rollerId, check });
    const { pool, difficulty, dice, adjustments } = plan;
    const causes = adjustments.map(({ source, effect }) => ({ source, effect }));
    return { plan, setup: { hazard, hour, pool, sides: dice.sides, difficulty, causes } };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Plans each test once for one command, since a month on the road asks for the same few thousands of times. */
export function testPlanner(draft: Draft): TestPlanner {
  const known = new Map<string, PlannedTest | null>();
  const setups = new Map<string, TestSetup>();

  /** Tests that come to the same numbers share one setup, so that it is stored once. */
  function shared({ plan, setup }: PlannedTest): PlannedTest {
    const key = JSON.stringify(setup);
    setups.set(key, setups.get(key) ?? setup);
    return { plan, setup: setups.get(key) ?? setup };
  }

  return (roller, test) => {
    const { game, state } = draft;
    // While time passes, conditions only end, so their number tells each set from the last.
    const conditions = roller.conditions.length + state.sceneConditions.length;
    const key = JSON.stringify([
      game.hazards?.fitness(roller),
      conditions,
      state.environment.conditions,
      test,
    ]);
    if (!known.has(key)) {
      const planned = planTest(draft, test);
      known.set(key, planned && shared(planned));
    }
    return known.get(key) ?? null;
  };
}
