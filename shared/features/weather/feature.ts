// The scene's weather and light.
import { feature } from '../../engine/feature.ts';
import { value } from '../../engine/part.ts';
import { OPEN } from '../../engine/secrecy.ts';
import { setEnvironment } from './commands.ts';
import { weatherEntries } from './entry.ts';
import * as facts from './facts.ts';
import { environment, type Environment } from './schema.ts';

declare module '../../engine/state.ts' {
  interface PlainParts {
    environment: Environment;
  }
}

export const weatherFeature = feature({
  name: 'weather',
  facts,
  parts: {
    environment: value<Environment>({
      schema: environment.describe('The weather and light.'),
      initial: { conditions: [], temperature: 'MILD', sheltered: false, travelMultiplier: 1 },
      secrecy: OPEN,
      called: () => 'the weather',
    }),
  },
  commands: [setEnvironment],
  marks: { environment: environment.optional() },
  entries: weatherEntries,
  // An undo changes it without `changeEnvironment`.
  afterCommand({ state, marks }, before) {
    if (marks.undoes !== undefined && state.environment !== before.environment)
      marks.environment = state.environment;
  },
});
