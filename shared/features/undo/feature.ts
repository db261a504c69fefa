// Taking an entry back.
import { feature } from '../../engine/feature.ts';
import { AN_UNDO, undo } from './commands.ts';
import * as facts from './facts.ts';

export const undoFeature = feature({
  name: 'undo',
  facts,
  commands: [undo],
  disclosures: [AN_UNDO],
});
