// An old roll's check as the present code reads it. It has no inputs, so it can't be planned again.
import { originOf, type Origin } from '../features/conditions/influence.ts';
import type { Adjustment, DicePool } from '../features/rolls/check-schema.ts';

type OldAdjustment = Omit<Adjustment, 'origin' | 'concealed'>;

interface OldItemisedCheck {
  adjustments: OldAdjustment[];
  dice: { count: number; sides: number };
  /** Ghostburn's have the first, and the Chronicle System's the rest. */
  terms: { bonus?: number; testDice?: number; penaltyDice?: number; modifier?: number };
  purpose: string | null;
  reference: string | null;
}

/** The use of a point, by its adjustment's source and kind. */
const POINTS = new Map([
  ['Luck BONUS', 'BONUS'],
  ['Luck RESCUE', 'FADE'],
  ['Destiny spent UNCAPPED_DICE', 'BONUS_DIE'],
  ['Destiny spent PROMOTED_DICE', 'KEEP_BONUS_DIE'],
  ['Destiny spent PENALTY_DICE', 'CANCEL_PENALTY_DIE'],
  ['Destiny burned PROMOTED_DICE', 'KEEP_ALL_BONUS_DICE'],
  ['Destiny burned MODIFIER', 'ADD_FIVE'],
  ['Destiny burned CERTAIN', 'SUCCEED'],
]);

function originIn({ source, kind, condition }: OldAdjustment): Origin {
  const side = source.startsWith('Target: ') ? 'TARGET' : source.startsWith('GM: ') ? 'GM' : 'ROLLER';
  if (condition !== null) {
    const cause = / \(from (.+)\)$/.exec(source)?.[1];
    return { ...originOf('CONDITION', condition, side), ...(cause && { cause }) };
  }
  const use = POINTS.get(`${source} ${kind}`);
  return use ? originOf('POINT', use) : originOf('UNRECORDED', null, side);
}

function poolOf({ dice, terms }: OldItemisedCheck): DicePool {
  const { testDice = dice.count, penaltyDice = 0, bonus = 0, modifier = bonus } = terms;
  return { ...dice, kept: Math.min(Math.max(testDice - penaltyDice, 0), dice.count), modifier };
}

/** Its request's purpose and reference become the event's `cause`. */
export function upgradeItemised(check: object): object {
  const old = check as OldItemisedCheck;
  const { purpose: _purpose, reference: _reference, ...kept } = old;
  const adjustments = old.adjustments.map((each) => ({ ...each, origin: originIn(each) }));
  return { ...kept, adjustments, dice: poolOf(old), inputs: null };
}
