// Dice: who sees a roll, what it records and how it reads. Planning a check is `checks`.

import { z } from 'zod';
import { id } from '../../basics/fields.ts';
import { feature } from '../../engine/feature.ts';
import { records } from '../../engine/part.ts';
import { OPEN } from '../../engine/secrecy.ts';
import { revealRoll, rollDice } from './commands.ts';
import { rollEntries } from './entry.ts';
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
      schema: z.array(z.object({ id, count: z.int() })),
      knownTo: (proven, { viewer }) => proven.id === viewer.seatId,
      fields: { id: OPEN, count: OPEN },
      view: null,
    }),
  },
  commands: [rollDice, revealRoll],
  marks: { roll: roll.optional() },
  entries: rollEntries,
});
