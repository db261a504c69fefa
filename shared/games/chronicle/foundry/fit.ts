import { TEXT_LIMITS } from '../../../basics/limits.ts';
import { cleanLine, listOf } from '../../../basics/text.ts';
import type { Remark } from './schema.ts';

/** A name that a sheet can hold. */
export function fitName(name: string, remark: Remark, room: number = TEXT_LIMITS.name): string {
  if (name.length <= room) return name;
  const short = cleanLine(name.slice(0, room));
  remark(`Shortened: "${name}" is now "${short}".`);
  return short;
}

/** As many as a sheet can hold. */
export function fitList<Row extends { name: string }>(
  rows: Row[],
  most: number,
  what: string,
  remark: Remark,
): Row[] {
  const over = rows.slice(most).map(({ name }) => name);
  if (over.length > 0) remark(`Left out, since a sheet holds ${most} ${what}: ${listOf(over)}.`);
  return rows.slice(0, most);
}

export function fitNumber(
  value: number,
  [least, most]: [number, number],
  what: string,
  remark: Remark,
): number {
  const fitted = Math.min(most, Math.max(least, value));
  if (fitted !== value) remark(`Changed: ${what} is ${fitted} here, and was ${value}.`);
  return fitted;
}
