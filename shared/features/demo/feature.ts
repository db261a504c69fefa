// A table to try things on.
import { feature } from '../../engine/feature.ts';
import { loadDemo } from './commands.ts';

export const demoFeature = feature({
  name: 'demo',
  commands: [loadDemo],
});
