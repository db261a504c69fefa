import type { RollRequest } from '../requests/schema.ts';

/** A player's own forbidden check, held for a GM to allow. */
export const seeksPermission = ({ cause }: Pick<RollRequest, 'cause'>): boolean =>
  cause?.type === 'PERMISSION';
