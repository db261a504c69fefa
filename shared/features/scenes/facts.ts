import { z } from 'zod';
import { fact } from '../../engine/fact.ts';
import { open, subjects } from '../../engine/fact-params.ts';
import type { PreparedScene } from './schema.ts';

const aPreparedScene = subjects<PreparedScene>(
  'scenes',
  ({ name }) => name,
  () => 'HIDDEN',
);

export const scenePrepared = fact('scenePrepared', {
  secrecy: 'GM_ONLY',
  params: { scene: aPreparedScene.one },
  words: ({ scene }) => `The scene ${scene.name} is prepared`,
});

export const sceneDeleted = fact('sceneDeleted', {
  secrecy: 'GM_ONLY',
  params: { scene: aPreparedScene.one },
  words: ({ scene }) => `The scene ${scene.name} is deleted`,
});

/** Players learn a scene's name, and nothing else of what was prepared. */
export const sceneStarted = fact('sceneStarted', {
  secrecy: 'OPEN',
  params: { name: open(z.string()) },
  words: ({ name }) => `A new scene: ${name}`,
});

/** The last scene has been wound up. A recap starts the new one here, and tells the end of a fight under the old. */
export const stageSet = fact('stageSet', {
  secrecy: 'OPEN',
  params: { name: open(z.string()) },
  words: () => [],
  story: { as: 'HEADING', words: (run) => run.map(({ name }) => name) },
});

export const sceneEnded = fact('sceneEnded', { secrecy: 'OPEN', params: {}, words: () => 'The scene ends' });

/** A named scene has been wound up, and no other follows it yet. A recap tells what comes next apart from it. */
export const stageCleared = fact('stageCleared', {
  secrecy: 'OPEN',
  params: {},
  words: () => [],
  story: { as: 'HEADING', words: () => 'Afterwards' },
});

export const eveningEnded = fact('eveningEnded', {
  secrecy: 'OPEN',
  params: { number: open(z.int()) },
  words: ({ number }) => `Evening ${number} ends`,
});
