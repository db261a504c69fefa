import { sentenceCase } from '../../basics/text.ts';
import type { Outcome } from '../../features/rolls/check-schema.ts';
import { stepAlong } from './ladder.ts';

/** From the mildest to the worst. */
export const INJURY_CODES = [
  'NO_INJURY',
  'MINOR_INJURY',
  'SIGNIFICANT_INJURY',
  'TERRIBLE_INJURY',
  'GRIEVOUS_INJURY',
  'MASSIVE_INJURY',
] as const;
export type Injury = (typeof INJURY_CODES)[number];

export const injuryName = (code: Injury): string => sentenceCase(code);

export const lesserInjury = (code: Injury): Injury => stepAlong(INJURY_CODES, code, -1);

const injury = (code: Injury, from: number, to: number, tone: Outcome['tone']) => ({
  from,
  to,
  outcome: { code, name: injuryName(code), tone, degrees: tone === 'SUCCESS' ? 1 : 0 },
});

const NO_INJURY = injury('NO_INJURY', 2, 3, 'SUCCESS');

/** What plain 2d10 comes to at Death's Door. */
export const INJURIES = [
  NO_INJURY,
  injury('MINOR_INJURY', 4, 5, 'MIXED'),
  injury('SIGNIFICANT_INJURY', 6, 8, 'MIXED'),
  injury('TERRIBLE_INJURY', 9, 12, 'FAILURE'),
  injury('GRIEVOUS_INJURY', 13, 16, 'DISASTER'),
  injury('MASSIVE_INJURY', 17, 20, 'DISASTER'),
];

export const injuryFor = (total: number) =>
  (INJURIES.findLast(({ from }) => total >= from) ?? NO_INJURY).outcome;
