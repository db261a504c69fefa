import type { Sheet } from '../../../../shared/games/ghostburn/schema.ts';
import { healthAfter } from '../../../../shared/games/ghostburn/sheet.ts';

/** What to ask before damage that leaves someone Dying. Nothing where their sheet is hidden from this viewer. */
export const dyingWarning = (
  { name, sheet }: { name: string; sheet: Sheet | null },
  amount: number,
): string | undefined =>
  sheet && healthAfter(sheet, amount) === 'Dying'
    ? `${amount} damage leaves ${name} Dying, at 0 hit points.`
    : undefined;
