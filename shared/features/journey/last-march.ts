// A day's march outlasts its journey, so that arriving and setting out again is no way round a day's limits.
import { DAY } from '../clock/time.ts';
import { SETTING_OUT } from './defaults.ts';
import { NIGHTS_REST, settle, toPosition, toProgress } from './march.ts';
import { placesIn } from './party.ts';
import type { Progress } from './plan-schema.ts';
import type { Country, Course } from './prospect.ts';
import type { Route } from './route.ts';
import type { LastMarch } from './schema.ts';

/** What is left of a journey that ends now. Null if the party is fresh. */
export function lastMarchOf({ plan, progress }: Course, now: number): LastMarch | null {
  const { marched, paces, strained, rested } = progress;
  const characterIds = placesIn(plan).map(({ characterId }) => characterId);
  return marched === 0 ? null : { characterIds, endedAt: now, marched, paces, strained, rested };
}

/** Null once the party has had a night's rest, or been off the road for a day. */
export function afterWaiting(march: LastMarch, from: number, to: number, resting: boolean): LastMarch | null {
  const rested = resting ? march.rested + to - from : 0;
  return rested >= NIGHTS_REST || to - march.endedAt >= DAY ? null : { ...march, rested };
}

/** A party that has already done its day's march begins in camp. */
export function startingProgress({ lastMarch, clock }: Country, route: Route): Progress {
  if (!lastMarch) return SETTING_OUT;
  const { characterIds, marched, paces, strained, rested } = lastMarch;
  if (!placesIn(route.plan).some(({ characterId }) => characterIds.includes(characterId))) return SETTING_OUT;
  const position = toPosition({ ...SETTING_OUT, marched, paces, strained, rested });
  return toProgress(settle(route, position, clock.minute));
}
