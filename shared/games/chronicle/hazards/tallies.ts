import { DAY, HOUR } from '../../../features/clock/time.ts';
import type { Circumstances } from '../../../features/journey/circumstances.ts';
import type { Affliction } from './harm.ts';
import type { HazardRules, Tallies } from './schema.ts';

// These tallies depend on circumstances alone, never on dice, so a whole journey's tests can be listed ahead.

const HARSH_INTERVAL = 4 * HOUR;
const EXTREME_INTERVAL = HOUR;
const UNEQUIPPED = 3;
export const HEALING_TIME: Record<Affliction, number> = { sunburn: DAY, frostbite: 7 * DAY };

export interface Exposure {
  affliction: Affliction;
  difficulty: number;
}

/** What falls due as a span of time ends. */
export interface Due {
  rested: boolean;
  healed: Affliction[];
  exposure: Exposure | null;
}

/** Minutes of harsh weather that each minute counts as. */
function severity({ temperature, sheltered }: Circumstances): number {
  if (sheltered || temperature === 'MILD') return 0;
  return temperature.startsWith('EXTREME') ? HARSH_INTERVAL / EXTREME_INTERVAL : 1;
}

export function minutesUntilDue(tallies: Tallies, circumstances: Circumstances, rules: HazardRules): number {
  const rate = severity(circumstances);
  return Math.min(
    rate ? Math.ceil((HARSH_INTERVAL - tallies.exposure) / rate) : Infinity,
    circumstances.activity === 'RESTING' ? Math.max(1, rules.restHours * HOUR - tallies.rest) : Infinity,
    circumstances.sheltered ? DAY - (tallies.shelter % DAY) : Infinity,
  );
}

/** Counts `minutes`, which must not exceed `minutesUntilDue`. */
export function tally(
  before: Tallies,
  circumstances: Circumstances,
  minutes: number,
  rules: HazardRules,
): { tallies: Tallies; due: Due } {
  const { activity, sheltered, temperature, equipped } = circumstances;
  const rate = severity(circumstances);
  const exposure = rate ? before.exposure + rate * minutes : 0;
  const rest = activity === 'RESTING' ? before.rest + minutes : 0;
  const shelter = sheltered ? before.shelter + minutes : 0;
  const exposed = exposure >= HARSH_INTERVAL;
  const rested = rest >= rules.restHours * HOUR;
  const difficulty =
    (rate > 1 ? rules.extremeDifficulty : rules.harshDifficulty) + (equipped ? 0 : UNEQUIPPED);
  const healed: Affliction[] = [];
  if (shelter > 0 && shelter % HEALING_TIME.sunburn === 0) healed.push('sunburn');
  if (shelter > 0 && shelter % HEALING_TIME.frostbite === 0) healed.push('frostbite');
  return {
    tallies: {
      ...before,
      exposure: exposed ? 0 : exposure,
      rest: rested ? 0 : rest,
      shelter: shelter % HEALING_TIME.frostbite,
    },
    due: {
      rested,
      healed,
      exposure: exposed
        ? { affliction: temperature.endsWith('HEAT') ? 'sunburn' : 'frostbite', difficulty }
        : null,
    },
  };
}
