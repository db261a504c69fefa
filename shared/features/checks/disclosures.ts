import type { Disclosure } from '../../engine/viewpoint.ts';

export const A_CHECK: Disclosure = {
  name: 'A check',
  reveals: 'TEMPORARY: far too wide.',
};
