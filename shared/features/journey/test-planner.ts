import type { Draft } from '../../engine/draft.ts';
import { GM_VIEWER } from '../../engine/viewer.ts';
import type { Character } from '../characters/schema.ts';
import { planAttempt } from '../checks/attempt.ts';
import type { Plan } from '../rolls/check-schema.ts';

export interface PlannedTest {
  plan: Plan;
  /** Such as `3D−1 (1 fatigue −1) against Challenging (9)`. */
  words: string;
}

export type TestPlanner = (roller: Character, check: unknown) => PlannedTest;

/** Plans each test once for one command, since a month on the road asks for the same few thousands of times. */
export function testPlanner(draft: Draft): TestPlanner {
  const known = new Map<string, PlannedTest>();
  return (roller, check) => {
    const { game, state } = draft;
    // While time passes, conditions only end, so their number tells each set from the last.
    const conditions = roller.conditions.length + state.sceneConditions.length;
    const fitness = game.hazards?.fitness(roller);
    const key = JSON.stringify([roller.id, fitness, conditions, state.environment.conditions, check]);
    let planned = known.get(key);
    if (!planned) {
      const { plan } = planAttempt(game, state, GM_VIEWER, { characterId: roller.id, check });
      const causes = plan.adjustments.map(({ source, effect }) => `${source}: ${effect}`).join(', ');
      planned = { plan, words: `${plan.pool}${causes && ` (${causes})`} against ${plan.difficulty}` };
      known.set(key, planned);
    }
    return planned;
  };
}
