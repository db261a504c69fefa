import type { RollEntry } from '../../../shared/features/rolls/entry-schema.ts';

/** Only a verdict that this viewer was given can colour a roll. */
export const toneOf = (roll: RollEntry) =>
  roll.__typename === 'CheckRoll' ? roll.verdict?.outcome.tone : undefined;

const arrivals = new WeakMap<RollEntry, number>();
const LANDING_MS = 500;

export function markArrival(roll: RollEntry): void {
  if (!roll.revision) arrivals.set(roll, performance.now());
}

/** Dice tumble when they have just been rolled, and not when an old entry is drawn. */
export const isLanding = (roll: RollEntry): boolean =>
  performance.now() - (arrivals.get(roll) ?? -Infinity) < LANDING_MS;
