import { refuse, refuseField } from '../../basics/refusal.ts';
import { foldName } from '../../basics/text.ts';
import type { Draft } from '../../engine/draft.ts';
import { isConcealed } from '../characters/access.ts';
import { characterOf, updateCharacter } from '../characters/lookup.ts';
import type { Character } from '../characters/schema.ts';
import { catalogueAt } from '../conditions/catalogue.ts';
import { isTurnEnding, type Ending } from '../conditions/endings.ts';
import { nearestSaveTarget, takesDifficulty } from '../conditions/saves.ts';
import type { AppliedCondition } from '../conditions/schema.ts';
import { conditionEnded, conditionGained, conditionInflicted } from './facts.ts';

export interface Affliction {
  name: string;
  /**
   * Words for people. A game may read them once, as the condition is put on, to fill in `sourceId` or `cause` from a
   * name that was typed. After that a rule may only compare them, to tell two of the same condition apart.
   */
  source?: string | null;
  sourceId?: string | null;
  cause?: string | null;
  /** The condition's usual ending if left out, or TIME if `minutes` is given. */
  ending?: Ending | null;
  minutes?: number | null;
  difficulty?: number | null;
  observerId?: string | null;
}

function prepare(draft: Draft, affliction: Affliction) {
  const {
    source,
    sourceId = null,
    cause = null,
    minutes = null,
    difficulty = null,
    observerId = null,
  } = affliction;
  const definition = catalogueAt(draft.game, draft.state).get(affliction.name);
  const ending = affliction.ending ?? (minutes === null ? definition.ending : 'TIME');
  if ((ending === 'TIME') !== (minutes !== null))
    refuseField('minutes', 'INVALID', 'give these for a condition that lasts a set time, and only then');
  if (difficulty !== null && !takesDifficulty(draft.game, definition))
    refuseField('difficulty', 'INVALID', `${definition.name} calls for no check that takes one`);
  const untilMinute = minutes === null ? null : draft.state.clock.minute + minutes;
  const applied: AppliedCondition = {
    id: draft.newId('condition'),
    name: definition.name,
    source: source || null,
    sourceId,
    cause,
    ending,
    untilMinute,
    endsThisTurn: false,
    difficulty: difficulty === null ? null : nearestSaveTarget(draft.game, difficulty),
    observerId,
  };
  const isRenewed = (old: AppliedCondition) =>
    !definition.stacks &&
    old.name === applied.name &&
    old.observerId === observerId &&
    old.ending === ending &&
    (old.untilMinute ?? 0) <= (untilMinute ?? 0);
  return { definition, applied, isRenewed };
}

const partyTo = (draft: Draft, id: string | null) => draft.find('characters', id ?? '') ?? null;

function recordGain(draft: Draft, character: Character | null, applied: AppliedCondition): void {
  const toward = applied.observerId === null ? null : characterOf(draft, applied.observerId);
  const by = partyTo(draft, applied.sourceId);
  const unseen = by !== null && isConcealed(by);
  draft.record(conditionGained, { ...applied, character, toward, by: unseen ? null : by });
  if (unseen) draft.record(conditionInflicted, { character, name: applied.name, toward, by });
}

export function applyCondition(draft: Draft, characterId: string, affliction: Affliction): void {
  const character = characterOf(draft, characterId);
  const { definition, applied, isRenewed } = prepare(draft, affliction);
  if (definition.npcOnly && !character.npc)
    refuse('BAD_USER_INPUT', `Only an NPC can be ${definition.name}.`);
  const conditions = [...character.conditions.filter((old) => !isRenewed(old)), applied];
  updateCharacter(draft, characterId, { conditions });
  recordGain(draft, character, applied);
}

export function applySceneCondition(draft: Draft, affliction: Affliction): void {
  const definition = catalogueAt(draft.game, draft.state).get(affliction.name);
  const { conditions, weather } = draft.game;
  // Only as weather does it spare those who are indoors or have light.
  if (
    conditions.includes(definition) &&
    weather.some((code) => foldName(definition.name).startsWith(foldName(code)))
  )
    refuse('BAD_USER_INPUT', `${definition.name} is weather. Set it with the environment.`);
  const usual = definition.ending;
  const fallback = isTurnEnding(usual) && !affliction.minutes ? 'SCENE' : null;
  const { applied, isRenewed } = prepare(draft, {
    ...affliction,
    ending: affliction.ending ?? fallback,
  });
  if (isTurnEnding(applied.ending) || applied.observerId !== null)
    refuse('BAD_USER_INPUT', 'A condition on the whole scene has no turn and no observer of its own.');
  draft.set(
    'sceneConditions',
    draft.state.sceneConditions.filter((old) => !isRenewed(old)),
  );
  draft.put('sceneConditions', applied);
  recordGain(draft, null, applied);
}

type Ends = (condition: AppliedCondition) => boolean;

function endOnCharacter(draft: Draft, characterId: string, ends: Ends): void {
  const { conditions } = characterOf(draft, characterId);
  const ended = conditions.filter(ends);
  if (ended.length === 0) return;
  const character = updateCharacter(draft, characterId, {
    conditions: conditions.filter((each) => !ended.includes(each)),
  });
  for (const { name, observerId } of ended)
    draft.record(conditionEnded, { character, name, toward: partyTo(draft, observerId) });
}

function endOnScene(draft: Draft, ends: Ends): void {
  for (const { id, name } of draft.state.sceneConditions.filter(ends)) {
    draft.remove('sceneConditions', id);
    draft.record(conditionEnded, { character: null, name, toward: null });
  }
}

/**
 * Ends the applied conditions that match: on the listed characters, or else on everyone and on the scene.
 * Those that the actor can't see end too.
 */
export function endConditions(draft: Draft, ends: Ends, characterIds?: readonly string[]): void {
  draft.behindTheScreen(() => {
    const bearers =
      characterIds ??
      draft.state.characters.filter(({ conditions }) => conditions.some(ends)).map(({ id }) => id);
    for (const id of bearers) endOnCharacter(draft, id, ends);
    if (!characterIds) endOnScene(draft, ends);
  });
}

/** Ends what has run out by the clock's present time. */
export const endTimedConditions = (draft: Draft): void =>
  endConditions(draft, ({ untilMinute }) => untilMinute !== null && untilMinute <= draft.state.clock.minute);

/** The minute at which a timed condition next ends; Infinity if none will. */
export const nextConditionEnding = ({ state }: Draft): number =>
  [...state.sceneConditions, ...state.characters.flatMap(({ conditions }) => conditions)].reduce(
    (soonest, { untilMinute }) => Math.min(soonest, untilMinute ?? Infinity),
    Infinity,
  );
