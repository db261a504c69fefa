// What a Destiny point can buy. A spent point is back next evening; a burned one is gone.
import { refuse } from '../../basics/refusal.ts';
import { originOf, type Influence } from '../../features/conditions/influence.ts';
import { EVERY_DIE, type Effect } from './effects.ts';
import type { ChronicleCharacter } from './types.ts';

export interface DestinyUse {
  name: string;
  burns: boolean;
}

export const TEST_USES = {
  BONUS_DIE: { name: '+1B, beyond the cap', burns: false, kind: 'UNCAPPED_DICE', amount: 1 },
  KEEP_BONUS_DIE: { name: 'Keep a bonus die', burns: false, kind: 'PROMOTED_DICE', amount: 1 },
  CANCEL_PENALTY_DIE: { name: 'Cancel a penalty die', burns: false, kind: 'PENALTY_DICE', amount: -1 },
  KEEP_ALL_BONUS_DICE: {
    name: 'Keep every bonus die',
    burns: true,
    kind: 'PROMOTED_DICE',
    amount: EVERY_DIE,
  },
  ADD_FIVE: { name: '+5 to the result', burns: true, kind: 'MODIFIER', amount: 5 },
  SUCCEED: { name: 'Succeed', burns: true, kind: 'CERTAIN', amount: 1 },
} as const satisfies Record<string, DestinyUse & { kind: Effect; amount: number }>;

export const OTHER_USES = {
  LESSER_ACTION: { name: 'Take an extra lesser action', burns: false },
  IGNORE_ARMOUR: { name: 'Ignore the armour penalty for a round', burns: false },
  CANCEL_DESTINY: { name: "Cancel another's spent point", burns: false },
  SCENE_DETAIL: { name: 'Add a minor detail to the scene', burns: false },
  RECOVER: { name: 'Clear all damage and injuries', burns: true },
  CHOOSE_DEFEAT: { name: 'Choose the outcome of a defeat', burns: true },
} as const satisfies Record<string, DestinyUse>;

export const USES = { ...TEST_USES, ...OTHER_USES };

export type TestUse = keyof typeof TEST_USES;
export type OtherUse = keyof typeof OTHER_USES;
export const TEST_USE_CODES = Object.keys(TEST_USES) as TestUse[];
export const OTHER_USE_CODES = Object.keys(OTHER_USES) as OtherUse[];

/** The use of Destiny that an adjustment comes from, if it does. */
export const useBehind = ({ origin }: Pick<Influence, 'origin'>): TestUse | undefined =>
  TEST_USE_CODES.find((use) => origin.kind === 'POINT' && origin.id === use);

export const isDestiny = (adjustment: Pick<Influence, 'origin'>): boolean =>
  useBehind(adjustment) !== undefined;

export function destinyInfluence(use: TestUse): Influence {
  const { burns, kind, amount } = TEST_USES[use];
  return { source: `Destiny ${burns ? 'burned' : 'spent'}`, origin: originOf('POINT', use), kind, amount };
}

export function requireDestiny({ name, sheet }: ChronicleCharacter): void {
  if (sheet.destiny < 1) refuse('CONFLICT', `${name} has no unspent Destiny point.`);
}
