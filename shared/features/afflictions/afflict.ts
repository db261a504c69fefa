import { LIMITS } from '../../basics/limits.ts';
import { refuse, refuseField } from '../../basics/refusal.ts';
import { foldName } from '../../basics/text.ts';
import type { Draft } from '../../engine/draft.ts';
import { characterOf, updateCharacter } from '../characters/lookup.ts';
import type { Character } from '../characters/schema.ts';
import { catalogueAt } from '../conditions/catalogue.ts';
import { isTurnEnding, type Ending } from '../conditions/endings.ts';
import { nearestSaveTarget, takesDifficulty } from '../conditions/saves.ts';
import type { AppliedCondition } from '../conditions/schema.ts';
import { conditionEnded, conditionGained } from './facts.ts';

export interface Affliction {
  name: string;
  source?: string | null;
  /** The condition's usual ending if left out, or TIME if `minutes` is given. */
  ending?: Ending | null;
  minutes?: number | null;
  difficulty?: number | null;
  observerId?: string | null;
}

function prepare(draft: Draft, affliction: Affliction) {
  const { source, minutes = null, difficulty = null, observerId = null } = affliction;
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

const otherParty = (draft: Draft, id: string | null) => (id === null ? null : characterOf(draft, id));

function recordGain(draft: Draft, character: Character | null, applied: AppliedCondition): void {
  draft.record(conditionGained, { ...applied, character, toward: otherParty(draft, applied.observerId) });
}

export function applyCondition(draft: Draft, characterId: string, affliction: Affliction): void {
  const character = characterOf(draft, characterId);
  const { definition, applied, isRenewed } = prepare(draft, affliction);
  if (definition.npcOnly && !character.npc)
    refuse('BAD_USER_INPUT', `Only an NPC can be ${definition.name}.`);
  const conditions = [...character.conditions.filter((old) => !isRenewed(old)), applied];
  if (conditions.length > LIMITS.conditionsPerCharacter)
    refuse('TOO_MANY', `A character has at most ${LIMITS.conditionsPerCharacter} conditions. Remove one.`);
  updateCharacter(draft, characterId, { conditions });
  recordGain(draft, character, applied);
  draft.game.conditionApplied?.(draft, characterId, definition.name);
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

/** Ends the applied conditions that match: on the listed characters, or else on everyone and on the scene. */
export function endConditions(
  draft: Draft,
  ends: (condition: AppliedCondition) => boolean,
  characterIds?: readonly string[],
): void {
  const before = draft.state;
  for (const character of characterIds?.map((id) => characterOf(draft, id)) ?? draft.state.characters) {
    const ended = character.conditions.filter(ends);
    if (ended.length === 0) continue;
    const conditions = character.conditions.filter((condition) => !ended.includes(condition));
    updateCharacter(draft, character.id, { conditions });
    for (const { name, observerId } of ended)
      draft.record(conditionEnded, {
        character,
        name,
        toward: draft.find('characters', observerId ?? '') ?? null,
      });
  }
  for (const { id, name } of characterIds ? [] : draft.state.sceneConditions.filter(ends)) {
    draft.remove('sceneConditions', id);
    draft.record(conditionEnded, { character: null, name, toward: null });
  }
  if (draft.state !== before) draft.behindTheScreen(() => draft.game.conditionsEnded?.(draft));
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
