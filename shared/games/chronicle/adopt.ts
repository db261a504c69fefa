import { fitNumber } from './foundry/fit.ts';
import { capsOf } from './sheet.ts';
import type { Sheet } from './types.ts';

/** A sheet from a file, within its caps and without what tied it to another table's log, clock or characters. */
export function adoptSheet(sheet: Sheet, _npc: boolean, remark: (text: string) => void): Sheet {
  if (sheet.hits.length > 0) remark('Left out: hits that were waiting for a choice.');
  if (sheet.harm.blisteredUntil !== null) remark("Left out: the timer on sunburn's penalties.");
  if (sheet.harm.healerId !== null) remark('Left out: who tends their wounds.');
  const capped = Object.entries(capsOf(sheet)).map(([tally, cap]) => [
    tally,
    fitNumber(sheet[tally as keyof ReturnType<typeof capsOf>], [0, cap], tally, remark),
  ]);
  const harm = { ...sheet.harm, blisteredUntil: null, healerId: null };
  return { ...sheet, ...Object.fromEntries(capped), destinyOwed: 0, hits: [], opposition: null, harm };
}
