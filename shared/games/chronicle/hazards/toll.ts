import { HIGHEST_LEVEL, withLevel, type Affliction, type Body } from './harm.ts';
import type { Due } from './tallies.ts';

export const isSpent = ({ fatigue, endurance }: Body): boolean => fatigue >= endurance;

/** A failed test against the weather, or with no affliction, against a forced march. */
export function afterFailure(body: Body, affliction: Affliction | null, critical: boolean): Body {
  const spent = isSpent(body);
  const worsens = affliction && (critical || spent);
  return {
    ...body,
    fatigue: spent ? body.fatigue : body.fatigue + 1,
    harm: worsens
      ? withLevel(body.harm, affliction, Math.min(HIGHEST_LEVEL, body.harm[affliction] + 1))
      : body.harm,
  };
}

/** Rest and shelter, which need no test. */
export function afterRelief(body: Body, { rested, healed }: Due): Body {
  return {
    ...body,
    fatigue: rested ? Math.max(0, body.fatigue - 1) : body.fatigue,
    harm: healed.reduce(
      (harm, affliction) => withLevel(harm, affliction, Math.max(0, harm[affliction] - 1)),
      body.harm,
    ),
  };
}

/** Injuries past the cap become wounds, one for one. */
export function afterHurt(body: Body, hurt: { injuries: number; wounds: number }): Body {
  const injuries = Math.min(hurt.injuries, Math.max(0, body.endurance - body.injuries));
  return {
    ...body,
    injuries: body.injuries + injuries,
    wounds: body.wounds + hurt.wounds + hurt.injuries - injuries,
  };
}
