import { refuse } from '../../basics/refusal.ts';
import { JOURNEY_LIMITS } from './limits.ts';

/** Counts the work done for one estimate of risk, in steps of one outcome through one test. */
export type Effort = (steps: number) => void;

/** One allowance for all of an estimate's characters, since the table's rolls wait while it is worked out. */
export function limitedEffort(): Effort {
  let left: number = JOURNEY_LIMITS.riskSteps;
  return (steps) => {
    left -= steps;
    if (left < 0)
      refuse(
        'LIMIT_EXCEEDED',
        'The dice could fall in too many ways to work out the risk. Try a shorter time or an easier pace.',
      );
  };
}
