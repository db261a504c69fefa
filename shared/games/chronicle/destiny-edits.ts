import type { Sheet } from './types.ts';

/** Destiny once a sheet has been edited. What was spent stays spent, so a point that is gained for good can be used at once. */
export function destinyAfter(
  before: Sheet,
  { destiny, destinyMax }: Sheet,
): Pick<Sheet, 'destiny' | 'destinyOwed'> {
  if (destiny !== before.destiny)
    return { destiny: destiny < before.destiny ? Math.min(destiny, destinyMax) : destiny, destinyOwed: 0 };
  const unspent = destiny - before.destinyOwed + destinyMax - before.destinyMax;
  return { destiny: Math.max(0, unspent), destinyOwed: Math.max(0, -unspent) };
}
