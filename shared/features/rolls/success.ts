import type { Outcome } from './check-schema.ts';

/** Takes a verdict, an answer or a line of the odds. One that is hidden from the viewer is no success. */
export const succeeded = (result: { outcome: Outcome | null } | null | undefined): boolean =>
  (result?.outcome?.degrees ?? 0) > 0;
