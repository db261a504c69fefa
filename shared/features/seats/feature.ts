// Who is at the table. The engine holds a seat's schema, since every viewer is one.
import { z } from 'zod';
import { feature } from '../../engine/feature.ts';
import type { Invariant } from '../../engine/invariants.ts';
import { records } from '../../engine/part.ts';
import { seat, type Seat } from '../../engine/seat.ts';
import { ANYONE, OPEN } from '../../engine/secrecy.ts';
import { isGm } from '../../engine/viewer.ts';
import { removeSeat, renameSeat, setRole } from './commands.ts';
import * as facts from './facts.ts';

const hasAGm: Invariant = {
  reads: ['seats'],
  check: ({ seats }) =>
    seats.some((each) => isGm(each) && !each.api)
      ? undefined
      : { problem: 'a session needs a GM', remedy: 'Make someone else a GM first.' },
};

export const seatsFeature = feature({
  name: 'seats',
  facts,
  parts: {
    seats: records<Seat>({
      schema: z.array(seat).describe('Everyone with a place at the table.'),
      limit: 100,
      knownTo: ANYONE,
      fields: { id: OPEN, name: OPEN, role: OPEN, api: OPEN, readOnly: OPEN, epoch: OPEN },
      called: ({ name }) => `${name}'s seat`,
    }),
  },
  // The other commands write tokens too, so the server gives them mutations of their own.
  commands: [renameSeat, setRole, removeSeat],
  invariants: [hasAGm],
});
