import type { Disclosure } from '../../engine/viewpoint.ts';

export const WHO_ACTS_NEXT: Disclosure = {
  name: 'Who acts next',
  reveals:
    'That someone hidden has a place in the order, when the turn passes to nobody in sight or the turns go on ' +
    'without anyone in sight. An NPC who is passed over is defeated or dead.',
};

export const PLACE_BY_INITIATIVE: Disclosure = {
  name: 'A place by initiative',
  reveals:
    'That someone hidden has a place in the order, if a GM has moved them out of the order of initiative and a ' +
    'later roll lands beside them.',
};
