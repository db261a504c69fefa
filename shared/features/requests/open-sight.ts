import type { Draft } from '../../engine/draft.ts';
import { Sight } from '../../engine/sight.ts';
import { SPECTATOR_VIEWER } from '../../engine/viewer.ts';

/** What anyone at the table can see of it. */
export const openSight = ({ registry, state }: Draft): Sight => new Sight(registry, state, SPECTATOR_VIEWER);
