import type { Disclosure } from '../../engine/viewpoint.ts';

export const OVERTAKEN_UNDO: Disclosure = {
  name: 'An undo after a later change',
  reveals:
    "A player who undoes their own entry learns whether a hidden value that it changed, such as an NPC's hit points, has changed again since. They learn whose it is, if they can see that character, but never the value.",
};

export const UNSOUND_UNDO: Disclosure = {
  name: 'An undo that would break the table',
  reveals:
    'A player who undoes their own entry learns whether something hidden now needs what it added, or needs what has since been deleted, or has filled a list. They are not told what that is.',
};
