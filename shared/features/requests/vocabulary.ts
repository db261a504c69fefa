/** Why there is a request that no GM made. A game may add purposes of its own. */
export const PURPOSES = {
  save: 'SAVE',
  initiative: 'INITIATIVE',
  advance: 'ADVANCE',
  permission: 'PERMISSION',
} as const;
