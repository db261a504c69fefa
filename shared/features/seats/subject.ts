import { subjects } from '../../engine/fact.ts';
import type { Seat } from '../../engine/seat.ts';

export const aSeat = subjects<Seat>(
  'seats',
  ({ name }) => name,
  () => undefined,
);
