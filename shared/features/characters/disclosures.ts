import type { Disclosure } from '../../engine/viewpoint.ts';

export const STILL_NEEDED: Disclosure = {
  name: 'Deleting a character who is needed',
  reveals:
    'A player who tries to delete their own character learns whether a journey or a paused advance of the clock still needs them.',
};
