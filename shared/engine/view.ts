// What one viewer may see of the state. A part that has no line here is shown to nobody.
import { inForceOn } from '../features/characters/held.ts';
import { gameOf } from '../registry.ts';
import { journeyRecordViews, journeyValueViews } from '../features/journey/view.ts';
import { canSee, controls } from '../features/characters/access.ts';
import { awaitedBy } from '../features/requests/tally.ts';
import type { Character } from '../features/characters/schema.ts';
import type { RollRequest } from '../features/requests/schema.ts';
import type { Turns } from '../features/turns/schema.ts';
import type { SessionState } from './state.ts';
import { isGm, type Viewer } from './viewer.ts';
import { knows, knowsCondition, type RecordViews, type ValueViews } from '../features/characters/known.ts';
import type { CharacterView, RequestView, SessionView, ViewParts } from './entry.ts';

function viewCharacter(character: Character, state: SessionState, viewer: Viewer): CharacterView | null {
  if (!canSee(viewer, character)) return null;
  const open = !character.numbersHidden || controls(viewer, character);
  const known = knows(state, viewer);
  return {
    id: character.id,
    name: character.name,
    npc: character.npc,
    ownerId: character.ownerId,
    borrowerId: character.borrowerId,
    status: character.status,
    hidden: character.hidden,
    numbersHidden: character.numbersHidden,
    difficultyHidden: character.difficultyHidden,
    indoors: character.indoors,
    lit: character.lit,
    conditions: character.conditions.filter(knowsCondition(state, viewer)),
    inForce: inForceOn(gameOf(state), state, character),
    notes: open ? character.notes : null,
    counters: open ? character.counters : null,
    attitude: open ? character.attitude : null,
    attitudes: open ? character.attitudes.filter(({ id }) => known(id)) : null,
    sheet: open ? character.sheet : null,
  };
}

function viewRequest(request: RollRequest, state: SessionState, viewer: Viewer): RequestView | null {
  const known = knows(state, viewer);
  const characterIds = request.characterIds.filter(known);
  if (characterIds.length === 0) return null;
  const target = state.characters.find(({ id }) => id === request.targetId);
  const targetKnown = !target || canSee(viewer, target);
  const open = isGm(viewer) || (!request.hideDifficulty && targetKnown && !target?.difficultyHidden);
  const seesResult = (characterId: string) =>
    request.visibility === 'PUBLIC' ||
    isGm(viewer) ||
    (request.visibility === 'PRIVATE' &&
      state.characters.some((each) => each.id === characterId && controls(viewer, each)));
  // Whether someone must roll again would tell others how their private rolls went.
  const hasRolledUnseen = (characterId: string) =>
    request.visibility === 'PRIVATE' &&
    !seesResult(characterId) &&
    request.answers.some((answer) => answer.characterId === characterId);
  return {
    id: request.id,
    title: request.title,
    label: request.label,
    characterIds,
    targetId: targetKnown ? request.targetId : null,
    check: open ? request.check : null,
    activity: gameOf(state).activityOf?.(request.check) ?? null,
    extras: open ? request.extras : [],
    waive: open ? request.waive : [],
    // A check that was withheld for no stated reason would give a hidden target away.
    hideDifficulty: request.hideDifficulty || !targetKnown,
    visibility: request.visibility,
    successesNeeded: request.successesNeeded,
    competition: request.competition,
    purpose: request.purpose,
    reference: request.reference,
    waitingFor: awaitedBy(request).filter((id) => known(id) && !hasRolledUnseen(id)),
    answers: request.answers
      .filter(({ characterId }) => known(characterId))
      .map((answer) => (seesResult(answer.characterId) ? answer : { ...answer, total: null, outcome: null })),
  };
}

function viewTurns(state: SessionState, viewer: Viewer): Turns | null {
  if (!state.turns) return null;
  const order = state.turns.order
    .map((turn) => ({ ...turn, characterIds: turn.characterIds.filter(knows(state, viewer)) }))
    .filter(({ gm, characterIds }) => gm || characterIds.length > 0);
  return { kind: state.turns.kind, round: state.turns.round, order };
}

const asItIs = <Value>(value: Value): Value => value;

const recordViews = {
  seats: asItIs,
  sceneConditions: asItIs,
  customConditions: asItIs,
  characters: viewCharacter,
  requests: viewRequest,
  scenes: (scene, _state, viewer) => (isGm(viewer) ? scene : null),
  notes: (note, _state, viewer) => (isGm(viewer) || !note.gmOnly ? note : null),
  favourites: (favourite, _state, viewer) => (favourite.seatId === viewer.seatId ? favourite : null),
  ...journeyRecordViews,
} satisfies RecordViews;

const valueViews = {
  name: ({ name }) => name,
  settings: ({ settings }) => settings,
  houseRules: ({ houseRules }) => houseRules,
  environment: ({ environment }) => environment,
  clock: ({ clock }) => clock,
  evening: ({ evening }) => evening,
  sceneName: ({ sceneName }) => sceneName,
  turns: viewTurns,
  ...journeyValueViews,
} satisfies ValueViews;

type RecordPart = keyof typeof recordViews;
type ViewPart = RecordPart | keyof typeof valueViews;

export const VIEW_PARTS = Object.keys({ ...recordViews, ...valueViews }) as ViewPart[];

export const isRecordPart = (part: string): part is RecordPart => Object.hasOwn(recordViews, part);

export const viewRecord = (part: RecordPart, record: unknown, state: SessionState, viewer: Viewer): unknown =>
  recordViews[part](record as never, state, viewer);

export function viewPart<Key extends keyof ViewParts>(
  part: Key,
  state: SessionState,
  viewer: Viewer,
): ViewParts[Key];
export function viewPart(part: ViewPart, state: SessionState, viewer: Viewer): unknown {
  if (!isRecordPart(part))
    return (valueViews[part] as (s: SessionState, v: Viewer) => unknown)(state, viewer);
  return state[part].map((record) => viewRecord(part, record, state, viewer)).filter((view) => view !== null);
}

export function viewSession(state: SessionState, viewer: Viewer): SessionView {
  const parts = Object.fromEntries(VIEW_PARTS.map((part) => [part, viewPart(part, state, viewer)]));
  return { id: state.id, game: state.game, seq: state.seq, viewerId: viewer.seatId, ...(parts as ViewParts) };
}
