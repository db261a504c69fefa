// A table to try things on.
import { feature } from '../../engine/feature.ts';
import { loadDemo } from './commands.ts';
import * as facts from './facts.ts';

export const demoFeature = feature({
  name: 'demo',
  facts,
  commands: [loadDemo],
});
