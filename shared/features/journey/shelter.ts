import type { SessionState } from '../../engine/state.ts';
import { underWay } from './prospect.ts';
import type { Rest } from './rest-schema.ts';

/** Rest is sheltered unless someone has said that it is not: for this rest, or for the journey's camps. */
export const isSheltered = (
  table: Pick<SessionState, 'journey'>,
  { activity, sheltered }: Pick<Rest, 'activity' | 'sheltered'>,
): boolean => sheltered ?? (activity === 'RESTING' && underWay(table)?.plan.shelteredCamps !== false);
