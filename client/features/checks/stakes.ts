import { listOf } from '../../../shared/basics/text.ts';
import { formatChance } from '../../../shared/dice/chance.ts';
import type { Preview } from '../../../shared/features/checks/preview.ts';
import { succeeded } from '../../../shared/features/rolls/success.ts';

export const ruledOut = ({ forbiddenBy }: Preview): string => `Ruled out: ${listOf(forbiddenBy)}`;

/** The chance of any success, in words; null when the difficulty is hidden, or there is none. */
export function successChance({ odds }: Pick<Preview, 'odds'>): string | null {
  if (!odds || odds.length === 1) return null;
  const possible = odds.filter(({ chance }) => chance.value > 0);
  const successes = possible.filter(succeeded);
  const sum = successes.reduce((total, { chance }) => total + chance.value, 0);
  // A sum of floats could round a near certainty up, or a certainty down.
  return formatChance({
    value: successes.length === possible.length ? 1 : Math.min(sum, 1 - Number.EPSILON),
  });
}

/** Such as "2d10+4 against Hard (20) · 64% Fade or better". */
export function stakesOf(
  preview: Pick<Preview, 'odds'> & { check: Pick<Preview['check'], 'pool' | 'difficulty'> },
): string {
  const { check, odds } = preview;
  const contest = [check.pool, check.difficulty ?? 'a hidden difficulty'].filter(Boolean).join(' against ');
  const chance = successChance(preview);
  const least = odds?.find(succeeded)?.outcome;
  if (!chance || !odds) return contest;
  // On a table of results with one good row, such as for injuries, that row says more than "succeed".
  if (least && odds.length > 2 && least === odds.at(-1)?.outcome)
    return `${contest} · ${chance} ${least.name}`;
  return `${contest} · ${chance} ${least?.tone === 'MIXED' ? `${least.name} or better` : 'to succeed'}`;
}
