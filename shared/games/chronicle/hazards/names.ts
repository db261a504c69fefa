// The words for each test that passing time calls for.
import type { HazardTest } from '../../../features/journey/schema.ts';

export const HAZARD_NAMES: ReadonlyMap<string, string> = new Map([
  ['sunburn', 'against the heat'],
  ['frostbite', 'against the cold'],
  ['march', 'on a forced march'],
  ['sprint', 'at full speed'],
  ['injuries', 'to heal injuries'],
  ['wounds', 'to heal wounds'],
]);

export function labelOf(
  { hazard, hour }: Pick<HazardTest, 'hazard' | 'hour'>,
  patientName: string | null,
): string {
  if (hazard === 'sunburn') return 'enduring the heat';
  if (hazard === 'frostbite') return 'enduring the cold';
  if (hazard === 'march') return `hour ${hour} of a forced march`;
  if (hazard === 'sprint') return 'an hour at full speed';
  return patientName === null ? `recovering from ${hazard}` : `treating ${patientName}'s ${hazard}`;
}
