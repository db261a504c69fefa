import type { SessionState } from '../engine/state.ts';
import { emptyState } from '../session.ts';
import type { OldCondition, OldPlan, OldState } from './format-1.ts';
import { upgradeOf } from './games.ts';
import { numbered } from './ids.ts';
import { upgradeAdvance } from './journey.ts';
import { repaired } from './repair.ts';
import { upgradeRequests } from './requests.ts';

const LONGEST_NAME = 60;

/** The planner named a journey after its last leg, which gave away the end of a hidden road. */
const withoutBorrowedName = (plan: OldPlan): OldPlan =>
  plan.name === plan.legs.at(-1)?.name.slice(0, LONGEST_NAME) ? { ...plan, name: 'The journey' } : plan;

export function upgradeState(old: OldState): SessionState {
  const game = upgradeOf(old.game);
  const condition = (each: OldCondition) => ({
    ...(game.condition?.(each) ?? each),
    difficulty: null,
    sourceId: null,
    cause: null,
  });
  const playing = old.scenes.find(({ name }) => name === old.sceneName);
  const state = {
    // A part that is new starts as it does in a new session.
    ...emptyState(old.id, old.game),
    ...old,
    scenes: old.scenes.map((scene) => ({ ...scene, playing: scene === playing })),
    journey: old.journey?.roadHidden
      ? { ...old.journey, plan: withoutBorrowedName(old.journey.plan) }
      : old.journey,
    advance: upgradeAdvance(old.advance),
    sceneConditions: old.sceneConditions.map(condition),
    customConditions: old.customConditions.map((each) =>
      each.save === null || !game.save ? each : { ...each, save: game.save(each.save) },
    ),
    characters: old.characters.map((character) => ({
      ...character,
      counters: numbered(character.counters),
      conditions: character.conditions.map(condition),
      sheet: game.sheet(character.sheet),
    })),
    requests: old.requests.map((request) => ({
      ...request,
      check: game.choice?.(request.check) ?? request.check,
    })),
  };
  // The old types name only the fields that change. Tests hold the whole to the present schemas.
  const upgraded = upgradeRequests(state as unknown as SessionState);
  return repaired(game.state?.(upgraded, old) ?? upgraded);
}
