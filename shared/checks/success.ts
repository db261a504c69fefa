import type { Outcome } from './schema.ts';

/** Takes a verdict, or a line of the odds. A verdict that is hidden from the viewer is no success. */
export const succeeded = (result: { outcome: Outcome } | null | undefined): boolean =>
  (result?.outcome.degrees ?? 0) > 0;
