import { Refusal } from '../../shared/basics/refusal.ts';

/** The whole refusal that `act` throws, with its reason and the field that it blames. */
export function refusalFrom(act) {
  try {
    act();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error('Nothing was refused.');
}
