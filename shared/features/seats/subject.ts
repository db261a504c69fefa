import { subjects } from '../../engine/fact-params.ts';
import type { Seat } from '../../engine/seat.ts';

export const aSeat = subjects<Seat>(
  'seats',
  ({ name }) => name,
  () => undefined,
);
