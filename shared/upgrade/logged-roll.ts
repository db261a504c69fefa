import { isObject } from '../basics/json.ts';
import { GHOSTBURN } from './ghostburn.ts';

/** A roll from a JSON log of either format. Only a Ghostburn attack's terms differ, and the old ones have a `base`. */
export function upgradeLoggedRoll<Roll extends object>(roll: Roll): Roll {
  const check = 'check' in roll && roll.check;
  if (!isObject(check) || !isObject(check.terms)) return roll;
  const { attack } = check.terms;
  if (!isObject(attack) || !('base' in attack) || 'figures' in attack) return roll;
  return { ...roll, check: { ...check, terms: GHOSTBURN.terms?.(check.terms) } };
}
