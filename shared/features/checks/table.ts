import type { GameTypes } from '../../engine/game.ts';
import type { Parts } from '../../engine/state.ts';

/** The parts that a check can depend on. */
export type Table<T extends GameTypes = GameTypes> = Pick<
  Parts<T>,
  'characters' | 'requests' | 'turns' | 'environment' | 'sceneConditions' | 'customConditions' | 'houseRules'
>;
