import { plural } from '../../basics/text.ts';
import { formatTime, HOUR } from '../clock/time.ts';
import type { TravelRules } from './plan-schema.ts';

const WORDS: Record<keyof TravelRules, (rules: TravelRules) => string> = {
  dayHours: ({ dayHours }) => `a day's march is ${plural(dayHours, 'hour')}`,
  sprintHours: ({ sprintHours }) => `a run or gallop lasts ${plural(sprintHours, 'hour')} a day`,
  briskHours: ({ briskHours }) => `a hustle or canter lasts ${plural(briskHours, 'hour')} a day`,
  dawnHour: ({ dawnHour }) => `day breaks at ${formatTime(dawnHour * HOUR)}`,
  duskHour: ({ duskHour }) => `night falls at ${formatTime(duskHour * HOUR)}`,
  nightfall: ({ nightfall }) => `nightfall ${nightfall ? 'brings' : 'no longer brings'} darkness`,
  askPlayers: ({ askPlayers }) => `${askPlayers ? 'players roll' : 'the server rolls'} as time passes`,
};

export const TRAVEL_RULE_NAMES = Object.keys(WORDS) as (keyof TravelRules)[];

export function describeRuleChanges(rules: TravelRules, changed: readonly (keyof TravelRules)[]): string {
  if (changed.length === 0) return 'The travel rules stay as they are';
  return `Travel rules: ${changed.map((name) => WORDS[name](rules)).join('; ')}`;
}
