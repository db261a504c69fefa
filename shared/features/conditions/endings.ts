export const ENDINGS = ['TURN_START', 'TURN_END', 'ROUND', 'SCENE', 'EVENING', 'TIME', 'REMOVED'] as const;
export type Ending = (typeof ENDINGS)[number];

export const ENDING_NAMES: Record<Ending, string> = {
  TURN_START: 'until their next turn starts',
  TURN_END: 'until their next turn ends',
  ROUND: 'until the round ends',
  SCENE: 'until the scene ends',
  EVENING: 'until the evening ends',
  TIME: 'for a set time',
  REMOVED: 'until removed',
};

export const isTurnEnding = (ending: Ending): boolean =>
  ending === 'TURN_START' || ending === 'TURN_END' || ending === 'ROUND';
