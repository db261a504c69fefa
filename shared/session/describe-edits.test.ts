import { expect, test } from 'vitest';
import { describeEdits } from './describe-edits.ts';

const before = { weapons: [], armour: null, destinyMax: 0 };

test.each([
  [{}, 'no change'],
  [{ destinyMax: 2 }, 'destiny max 0 → 2'],
  [{ weapons: ['Spear'] }, 'weapons changed'],
  [{ weapons: ['Spear'], armour: {}, destinyMax: 2 }, 'destiny max 0 → 2; weapons and armour changed'],
])('%j reads "%s"', (edits, words) => {
  expect(describeEdits(before, { ...before, ...edits })).toBe(words);
});
