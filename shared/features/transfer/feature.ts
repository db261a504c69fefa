// Characters and sessions that come from files.
import { feature } from '../../engine/feature.ts';

export const transferFeature = feature({
  name: 'transfer',
});
