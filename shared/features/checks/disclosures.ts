import type { Disclosure } from '../../engine/viewpoint.ts';

export const HIDDEN_REQUEST: Disclosure = {
  name: 'Answering a request with a hidden difficulty',
  reveals:
    'A player learns their own pool, whether the check is ruled out, and its outcome. A hidden target and ' +
    'conditions toward one count in those, but are never listed.',
};

export const TARGET_NUMBERS: Disclosure = {
  name: 'A check against an NPC',
  reveals:
    'By previewing checks, which logs nothing, a player can learn each usual defence on a hidden sheet: ' +
    'Combat Defense, Intrigue Defense and passive Awareness (Notice), or in Ghostburn Wits, Fort, Security, ' +
    "Stability and the attitude that a Social trick meets. Of any other passive result, or if the NPC's " +
    "difficulties are hidden, they learn only a roll's outcome.",
};

export const HIDDEN_HELPER: Disclosure = {
  name: 'Answering a request with a hidden helper',
  reveals:
    "If a request's helper or their numbers are hidden after it opens, the help still counts and is not " +
    "listed. The pool shows how much it is, which bounds the helper's rank, and a refusal shows that they are " +
    'out of play.',
};
