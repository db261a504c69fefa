import { id, maybe } from '../../basics/fields.ts';
import { refuse } from '../../basics/refusal.ts';
import { command } from '../../engine/command.ts';
import type { Draft } from '../../engine/draft.ts';
import { editExtras } from '../../engine/edits/input.ts';
import { endConditions } from '../afflictions/afflict.ts';
import { appeared } from '../characters/facts.ts';
import { characterOf, updateCharacter } from '../characters/lookup.ts';
import { addCopies, nameInSight, requireAttitude } from '../characters/roster.ts';
import { atEvening } from '../clock/moment.ts';
import { isTurnEnding } from '../conditions/endings.ts';
import { closeAnsweredRequests } from '../requests/lifetime.ts';
import { endTurns } from '../turns/turns.ts';
import { changeEnvironment } from '../weather/change.ts';
import * as facts from './facts.ts';
import { mergedScene } from './merge.ts';
import { sceneFields, type PreparedScene } from './schema.ts';

const sceneId = id.describe("The prepared scene's id.");

function finishScene(draft: Draft): void {
  endTurns(draft);
  endConditions(draft, ({ ending }) => ending === 'SCENE' || isTurnEnding(ending));
  closeAnsweredRequests(draft);
  draft.set('sceneName', null);
  for (const scene of draft.state.scenes)
    if (scene.playing) draft.put('scenes', { ...scene, playing: false });
  draft.game.sceneEnded?.(draft);
}

function bringOn(draft: Draft, member: PreparedScene['cast'][number]): void {
  const original = characterOf(draft, member.characterId);
  const onStage = {
    status: 'ACTIVE' as const,
    hidden: false,
    attitude: member.attitude ?? original.attitude,
  };
  const cast =
    original.status === 'TEMPLATE'
      ? addCopies(draft, { ...original, ...onStage }, member.count)
      : [updateCharacter(draft, original.id, { ...onStage, name: nameInSight(draft, original) })];
  for (const character of cast) draft.record(appeared, { character });
}

export const saveScene = command({
  name: 'saveScene',
  description: 'GM only. Prepares a scene, or replaces a prepared one.',
  who: 'GM',
  kind: 'SCENE',
  undoable: true,
  input: {
    ...sceneFields,
    ...editExtras('Scene', sceneFields),
    id: maybe(id).describe('The scene to replace. Left out, it is a new one.'),
  },
  run(draft, { id, from, ...given }) {
    const wanted = {
      ...given,
      cast: given.cast.map((member) => ({
        ...member,
        attitude: member.attitude && requireAttitude(draft, member.attitude),
      })),
    };
    const scene = id
      ? mergedScene(draft, draft.get('scenes', id), wanted, from ?? {})
      : { ...wanted, id: draft.newId('scene'), playing: false };
    for (const { npc, name } of scene.cast.map(({ characterId }) => characterOf(draft, characterId)))
      if (!npc) refuse('BAD_USER_INPUT', `${name} is a player character. A cast holds NPCs and templates.`);
    draft.put('scenes', scene);
    draft.record(facts.scenePrepared, { scene });
  },
});

export const deleteScene = command({
  name: 'deleteScene',
  description: 'GM only. Deletes a prepared scene.',
  who: 'GM',
  kind: 'SCENE',
  undoable: true,
  input: { id: sceneId },
  run(draft, input) {
    draft.record(facts.sceneDeleted, { scene: draft.get('scenes', input.id) });
    draft.remove('scenes', input.id);
  },
});

export const startScene = command({
  name: 'startScene',
  description:
    "GM only. Ends the current scene, then brings on a prepared one's cast, attitudes and weather.",
  who: 'GM',
  kind: 'SCENE',
  undoable: true,
  input: { id: sceneId },
  run(draft, input) {
    const scene = draft.get('scenes', input.id);
    const { name, cast, environment } = scene;
    if (scene.playing)
      refuse('ALREADY_DONE', `${name} is being played. End the scene first to play it again.`);
    draft.record(facts.sceneStarted, { name });
    finishScene(draft);
    draft.record(facts.stageSet, { name });
    draft.set('sceneName', name);
    draft.put('scenes', { ...scene, playing: true });
    if (environment) changeEnvironment(draft, environment);
    for (const member of cast) bringOn(draft, member);
  },
});

export const endScene = command({
  name: 'endScene',
  description: 'GM only. Ends the scene, its turns, and whatever lasts a scene or less.',
  who: 'GM',
  kind: 'SCENE',
  undoable: true,
  input: {},
  run(draft) {
    const { sceneName } = draft.state;
    draft.record(facts.sceneEnded, {});
    finishScene(draft);
    if (sceneName !== null) draft.record(facts.stageCleared, {});
  },
});

export const endEvening = command({
  name: 'endEvening',
  description:
    'GM only. Ends what lasts a game session and refills what returns for the next. A scene goes on.',
  who: 'GM',
  kind: 'EVENING',
  undoable: true,
  input: atEvening,
  run(draft) {
    const { number, earlierEnds } = draft.state.evening;
    draft.record(facts.eveningEnded, { number });
    draft.set('evening', { number: number + 1, earlierEnds: [...earlierEnds, draft.seq] });
    endConditions(draft, ({ ending }) => ending === 'EVENING');
    closeAnsweredRequests(draft);
    draft.game.eveningEnded?.(draft);
  },
});
