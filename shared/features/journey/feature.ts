// Advancing the clock: the road, the forecast, rest and the toll that they take.
import { z } from 'zod';
import { feature } from '../../engine/feature.ts';
import * as accountFacts from './account-facts.ts';
import { advanceCause } from './causes.ts';
import { clockCommands } from './commands/clock.ts';
import { roadCommands } from './commands/road.ts';
import { weatherCommands } from './commands/weather.ts';
import { THE_CLOCK_GOES_ON } from './disclosures.ts';
import * as facts from './facts.ts';
import { journeyParts } from './parts.ts';

export const journeyFeature = feature({
  name: 'journey',
  facts: { ...facts, ...accountFacts },
  causes: { advanceCause },
  disclosures: [THE_CLOCK_GOES_ON],
  parts: journeyParts,
  derived: {
    journeysHarm: {
      schema: z.boolean().describe('Whether weather and toil can harm characters in this game.'),
      from: ({ game }) => game.hazards !== undefined,
    },
  },
  commands: [...clockCommands, ...roadCommands, ...weatherCommands],
});
