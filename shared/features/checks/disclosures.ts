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
    'A player learns the one defence and the attitude that their check meets, though the rest of the sheet is ' +
    'hidden. If the difficulty is hidden too, they learn only the outcome.',
};
