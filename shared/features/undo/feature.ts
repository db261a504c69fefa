// Taking an entry back. A feature with something to do afterwards reacts to `undone`.
import { feature } from '../../engine/feature.ts';
import { undo } from './commands.ts';
import { OVERTAKEN_UNDO, UNSOUND_UNDO } from './disclosures.ts';
import * as facts from './facts.ts';

export const undoFeature = feature({
  name: 'undo',
  facts,
  commands: [undo],
  disclosures: [OVERTAKEN_UNDO, UNSOUND_UNDO],
});
