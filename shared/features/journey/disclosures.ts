import type { Disclosure } from '../../engine/viewpoint.ts';

export const THE_CLOCK_GOES_ON: Disclosure = {
  name: 'The clock goes on',
  reveals:
    "A roll that the clock was waiting for carries the GM's advance on, so everyone sees what that advance would " +
    'have shown: how long it ran, the road and the weather as the party meets them, and any harm that shows.',
};
