import { z } from 'zod';
import { maybe, object, whole } from '../../basics/fields.ts';
import { DAY } from '../clock/time.ts';
import { JOURNEY_LIMITS } from './limits.ts';
import { activity } from './schema.ts';

export const minutes = whole(1, JOURNEY_LIMITS.advanceDays * DAY);

export const rest = object('Rest', 'Time that passes with nobody travelling.', {
  minutes: minutes.describe('How much time passes.'),
  activity: activity.default('RESTING').describe('What the characters do meanwhile.'),
  sheltered: maybe(z.boolean()).describe(
    'Whether they are in shelter for this time, whatever the environment says. If null, they are while ' +
      'they rest, unless the plan of a journey under way says that its camps give no shelter.',
  ),
});

export type Rest = z.output<typeof rest>;
