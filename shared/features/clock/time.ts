// Game time is a whole number of minutes since the midnight that begins day 1.
import { plural } from '../../basics/text.ts';

export const HOUR = 60;
export const DAY = 24 * HOUR;

export interface Daylight {
  dawnHour: number;
  duskHour: number;
}

export const dayOf = (minute: number): number => Math.floor(minute / DAY) + 1;

export const startOfDay = (day: number): number => (day - 1) * DAY;

/** The first time after `minute` that the clock strikes `hour`. */
export function nextHour(minute: number, hour: number): number {
  const today = startOfDay(dayOf(minute)) + hour * HOUR;
  return today > minute ? today : today + DAY;
}

export function isNight(minute: number, { dawnHour, duskHour }: Daylight): boolean {
  const hour = (minute % DAY) / HOUR;
  return hour < dawnHour || hour >= duskHour;
}

export const nextDawnOrDusk = (minute: number, { dawnHour, duskHour }: Daylight): number =>
  Math.min(nextHour(minute, dawnHour), nextHour(minute, duskHour));

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export const formatTime = (minute: number): string =>
  `${twoDigits(Math.floor((minute % DAY) / HOUR))}:${twoDigits(minute % HOUR)}`;

export const formatMoment = (minute: number): string => `day ${dayOf(minute)}, ${formatTime(minute)}`;

export const titleMoment = (minute: number): string => formatMoment(minute).replace('day', 'Day');

/** Such as `2 days 3 h 20 min`. */
export function formatDuration(minutes: number): string {
  const days = Math.floor(minutes / DAY);
  const time = formatHours(minutes % DAY);
  if (days === 0) return time;
  return `${plural(days, 'day')}${minutes % DAY ? ` ${time}` : ''}`;
}

/** Such as `51 h 20 min`, for time on the move, where a day would be misread as a day's march. */
export function formatHours(minutes: number): string {
  const hours = Math.floor(minutes / HOUR);
  if (hours === 0) return `${minutes} min`;
  return minutes % HOUR ? `${hours} h ${minutes % HOUR} min` : `${hours} h`;
}

/** Such as `Day 1, 16:00, 8 h later.` */
export const describeElapsed = (from: number, to: number): string =>
  `${titleMoment(to)}, ${formatDuration(to - from)} later.`;
