import { listOf, wordsOf } from '../text.ts';
import { isSame } from './changes.ts';

/** "hit points 30 → 20" for each plain value that differs, and the bare name of any other. */
export function describeEdits(before: object, after: object): string {
  const old = new Map(Object.entries(before));
  const edits = Object.entries(after)
    .filter(([key, value]) => !isSame(old.get(key), value))
    .map(([key, value]) => {
      const words = wordsOf(key);
      return typeof value === 'object' ? words : `${words} ${old.get(key) ?? 'none'} → ${value}`;
    });
  return listOf(edits) || 'no change';
}
