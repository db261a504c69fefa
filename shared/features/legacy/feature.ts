// The facts with which the log tells of an earlier release's entries.
import { feature } from '../../engine/feature.ts';
import * as facts from './facts.ts';

export const legacyFeature = feature({
  name: 'legacy',
  facts,
});
