import type { Temperature } from '../weather/vocabulary.ts';

/** From least to most demanding. Travel is moderate; fighting and forced marches are strenuous. */
export const ACTIVITIES = ['RESTING', 'MODERATE', 'STRENUOUS'] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** What one character goes through while time passes. */
export interface Circumstances {
  activity: Activity;
  temperature: Temperature;
  sheltered: boolean;
  /** Has the clothing and water that the weather calls for. */
  equipped: boolean;
}
