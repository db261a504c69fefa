// An evening's story, as text to paste.
import { feature } from '../../engine/feature.ts';

export const recapFeature = feature({
  name: 'recap',
});
