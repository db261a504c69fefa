import { DAY } from '../../../features/clock/time.ts';
import { ACTIVITIES, type Activity } from '../../../features/journey/circumstances.ts';
import { FRESH_INTERVAL, type Body } from './harm.ts';
import type { Harm, Tallies } from './schema.ts';
import { afterHurt } from './toll.ts';

export const HURTS = ['injuries', 'wounds'] as const;
export type Hurt = (typeof HURTS)[number];

export const RECOVERY_TABLE: Record<Hurt, { interval: number; difficulty: Record<Activity, number> }> = {
  injuries: { interval: DAY, difficulty: { RESTING: 6, MODERATE: 9, STRENUOUS: 12 } },
  wounds: { interval: 7 * DAY, difficulty: { RESTING: 9, MODERATE: 15, STRENUOUS: 21 } },
};

export const harderOf = (one: Activity, other: Activity): Activity =>
  ACTIVITIES.indexOf(one) > ACTIVITIES.indexOf(other) ? one : other;

export const minutesUntilRecovery = (body: Body): number =>
  Math.min(
    ...HURTS.map((hurt) =>
      body[hurt] > 0 ? RECOVERY_TABLE[hurt].interval - body.harm.tallies[hurt].minutes : Infinity,
    ),
  );

/** Counts `minutes` towards each recovery test, and lists those that fall due. */
export function convalesce(
  body: Body,
  activity: Activity,
  minutes: number,
): { intervals: Pick<Tallies, Hurt>; tests: { hurt: Hurt; difficulty: number }[] } {
  const tests: { hurt: Hurt; difficulty: number }[] = [];
  const count = (hurt: Hurt): Tallies[Hurt] => {
    if (body[hurt] === 0) return FRESH_INTERVAL;
    const before = body.harm.tallies[hurt];
    const hardest = harderOf(activity, before.activity);
    const { interval, difficulty } = RECOVERY_TABLE[hurt];
    if (before.minutes + minutes < interval) return { minutes: before.minutes + minutes, activity: hardest };
    tests.push({ hurt, difficulty: difficulty[hardest] });
    return FRESH_INTERVAL;
  };
  return { intervals: { injuries: count('injuries'), wounds: count('wounds') }, tests };
}

/** A fight breaks any rest, and makes the recovery intervals that it falls in strenuous. */
export function afterFighting({ tallies, ...harm }: Harm): Harm {
  const strain = (hurt: Hurt): Tallies[Hurt] =>
    tallies[hurt].minutes > 0 ? { ...tallies[hurt], activity: 'STRENUOUS' } : tallies[hurt];
  return {
    ...harm,
    tallies: { ...tallies, rest: 0, injuries: strain('injuries'), wounds: strain('wounds') },
  };
}

/** `degrees` is 0 on a failure; `worsens` is a critical failure that no healer made. */
export function afterRecovery(body: Body, hurt: Hurt, degrees: number, worsens: boolean): Body {
  if (worsens) return afterHurt(body, { injuries: 0, wounds: 0, [hurt]: 1 });
  const healed = hurt === 'injuries' ? degrees : Math.ceil(degrees / 2);
  return { ...body, [hurt]: Math.max(0, body[hurt] - healed) };
}
