// Checking that provable dice fell as they were committed to.
import { feature } from '../../engine/feature.ts';

export const fairnessFeature = feature({
  name: 'fairness',
});
