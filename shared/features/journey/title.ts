import { PLAN_DEFAULTS } from './defaults.ts';
import type { Journey } from './schema.ts';

/** The name that the GM gave a journey, or else where it leads, unless players must not know that yet. */
export function titleOf({
  plan,
  roadHidden,
  arrivedAt,
}: Pick<Journey, 'plan' | 'roadHidden' | 'arrivedAt'>): string | null {
  if (plan.name !== PLAN_DEFAULTS.name) return plan.name;
  return roadHidden && arrivedAt === null ? null : plan.legs.at(-1)?.name || null;
}

/** Such as `The party sets out: Oldtown`, for the log. */
export const withTitle = (line: string, title: string | null): string =>
  title === null ? line : `${line}: ${title}`;

/** How a chat channel is told of the road. */
export const ROAD_NEWS = { icon: '🧭' };
