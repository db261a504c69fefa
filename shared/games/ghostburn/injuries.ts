import type { Outcome } from '../../features/rolls/check-schema.ts';

const injury = (name: string, from: number, to: number, tone: Outcome['tone']) => ({
  from,
  to,
  outcome: { code: name.toUpperCase().replace(' ', '_'), name, tone, degrees: tone === 'SUCCESS' ? 1 : 0 },
});

export const NO_INJURY = injury('No injury', 2, 3, 'SUCCESS');

/** What plain 2d10 comes to at Death's Door, from the mildest to the worst. */
export const INJURIES = [
  NO_INJURY,
  injury('Minor injury', 4, 5, 'MIXED'),
  injury('Significant injury', 6, 8, 'MIXED'),
  injury('Terrible injury', 9, 12, 'FAILURE'),
  injury('Grievous injury', 13, 16, 'DISASTER'),
  injury('Massive injury', 17, 20, 'DISASTER'),
];

export const injuryFor = (total: number): Outcome =>
  (INJURIES.findLast(({ from }) => total >= from) ?? NO_INJURY).outcome;
