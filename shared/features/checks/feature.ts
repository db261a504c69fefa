// From a choice to an itemised plan, its odds, the roll, and judging it again. Each game makes its own commands for rolling and asking.
import { z } from 'zod';
import { feature } from '../../engine/feature.ts';
import { amendRoll } from './amend.ts';
import * as causes from './causes.ts';
import * as disclosures from './disclosures.ts';
import { checkEntries } from './entry.ts';
import * as facts from './facts.ts';
import { allowRoll } from './permission.ts';

export const checksFeature = feature({
  name: 'checks',
  facts,
  causes,
  commands: [amendRoll, allowRoll],
  marks: { appliesRoll: z.literal(true).optional() },
  entries: checkEntries,
  disclosures: Object.values(disclosures),
});
