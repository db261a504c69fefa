import type { Disclosure } from '../../../engine/viewpoint.ts';

export const A_HIT: Disclosure = {
  name: 'A Chronicle hit',
  reveals:
    'Whether a hit defeats a target whose numbers are hidden, which bounds their armour or disposition and what ' +
    'they had left. A hit that does not defeat them looks the same whether or not any of it got through.',
};
