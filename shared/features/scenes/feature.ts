// Prepared scenes, and the ends of scenes and evenings.
import { z } from 'zod';
import { feature } from '../../engine/feature.ts';
import { records, value } from '../../engine/part.ts';
import { ONLY_GMS, OPEN } from '../../engine/secrecy.ts';
import { deleteScene, endEvening, endScene, saveScene, startScene } from './commands.ts';
import * as facts from './facts.ts';
import { preparedScene, type PreparedScene } from './schema.ts';

declare module '../../engine/state.ts' {
  interface PlainParts {
    sceneName: string | null;
    scenes: PreparedScene[];
  }
}

export const scenesFeature = feature({
  name: 'scenes',
  facts,
  parts: {
    sceneName: value<string | null>({
      schema: z.string().nullable().describe('The name of the prepared scene being played.'),
      initial: null,
      secrecy: OPEN,
      called: () => 'the scene',
    }),
    scenes: records<PreparedScene>({
      schema: z.array(preparedScene).describe('Prepared scenes. Empty unless the viewer is a GM.'),
      limit: 200,
      knownTo: ONLY_GMS,
      fields: { id: OPEN, name: OPEN, notes: OPEN, cast: OPEN, environment: OPEN, playing: OPEN },
      called: ({ name }) => `the scene ${name}`,
    }),
  },
  commands: [saveScene, deleteScene, startScene, endScene, endEvening],
});
