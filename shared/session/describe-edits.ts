import { listOf, wordsOf } from '../text.ts';
import { isSame } from './changes.ts';

/** "hit points 30 → 20" for each plain value that differs, then the names of any others: "; weapons changed". */
export function describeEdits(before: object, after: object): string {
  const old = new Map(Object.entries(before));
  const plain: string[] = [];
  const others: string[] = [];
  for (const [key, value] of Object.entries(after)) {
    if (isSame(old.get(key), value)) continue;
    if (typeof value === 'object') others.push(wordsOf(key));
    else plain.push(`${wordsOf(key)} ${old.get(key) ?? 'none'} → ${value}`);
  }
  const parts = [listOf(plain), others.length > 0 && `${listOf(others)} changed`];
  return parts.filter(Boolean).join('; ') || 'no change';
}
