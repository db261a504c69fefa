// Advancing the clock: the road, the forecast, rest and the toll that they take.
import { z } from 'zod';
import { feature } from '../../engine/feature.ts';
import { clockCommands } from './commands/clock.ts';
import { roadCommands } from './commands/road.ts';
import { weatherCommands } from './commands/weather.ts';
import { journeyParts } from './parts.ts';

export const journeyFeature = feature({
  name: 'journey',

  parts: journeyParts,
  derived: {
    journeysHarm: {
      schema: z.boolean().describe('Whether weather and toil can harm characters in this game.'),
      from: ({ game }) => game.hazards !== undefined,
    },
  },
  commands: [...clockCommands, ...roadCommands, ...weatherCommands],
});
