// Dice: who sees a roll, what it records and how it reads. Planning a check is `checks`.

import { z } from 'zod';
import { feature } from '../../engine/feature.ts';
import { records } from '../../engine/part.ts';
import { ref } from '../../engine/references.ts';
import { OPEN } from '../../engine/secrecy.ts';
import { revealRoll, rollDice } from './commands.ts';
import { rollEntries } from './entry.ts';
import * as facts from './facts.ts';
import { roll } from './schema.ts';

/** How many provable rolls the seat with this id has made. */
interface ProvenRolls {
  id: string;
  count: number;
}

declare module '../../engine/state.ts' {
  interface Parts {
    provenRolls: ProvenRolls[];
  }
}

export const rollsFeature = feature({
  name: 'rolls',

  parts: {
    provenRolls: records<ProvenRolls>({
      schema: z.array(z.object({ id: ref('seats', 'KEEP'), count: z.int() })),
      knownTo: (proven, { viewer }) => proven.id === viewer.seatId,
      fields: { id: OPEN, count: OPEN },
      view: null,
      neverUndone: true,
    }),
  },
  commands: [rollDice, revealRoll],
  facts,
  marks: { roll: roll.optional() },
  entries: rollEntries,
});
