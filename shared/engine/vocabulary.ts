// The session's fixed lists, declared once for the rules, the schema and the controls.

export const ROLES = ['GM', 'PLAYER', 'SPECTATOR'] as const;
export type Role = (typeof ROLES)[number];

export const VISIBILITIES = ['PUBLIC', 'PRIVATE', 'BLIND', 'SECRET'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const ENVIRONMENT_CONDITIONS = ['RAINING', 'FOGGY', 'WINDY', 'DARK', 'DIM'] as const;
export type EnvironmentCondition = (typeof ENVIRONMENT_CONDITIONS)[number];

export const TEMPERATURES = ['EXTREME_COLD', 'HARSH_COLD', 'MILD', 'HARSH_HEAT', 'EXTREME_HEAT'] as const;
export type Temperature = (typeof TEMPERATURES)[number];

export const TONES = ['DISASTER', 'FAILURE', 'MIXED', 'SUCCESS', 'TRIUMPH'] as const;
export type Tone = (typeof TONES)[number];

export const CHARACTER_STATUSES = ['ACTIVE', 'ARCHIVED', 'TEMPLATE'] as const;
export type CharacterStatus = (typeof CHARACTER_STATUSES)[number];

export const ENTRY_KINDS = [
  'ROLL',
  'CHAT',
  'ENVIRONMENT',
  'SEAT',
  'CHARACTER',
  'CONDITION',
  'REQUEST',
  'TURN',
  'SCENE',
  'EVENING',
  'JOURNEY',
  'NOTE',
  'SETTINGS',
  'UNDO',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** Why there is a request that no GM made. A game may add purposes of its own. */
export const PURPOSES = {
  save: 'SAVE',
  initiative: 'INITIATIVE',
  advance: 'ADVANCE',
  permission: 'PERMISSION',
} as const;

/** The code of the outcome of a check with nothing to beat, whose total says it all. */
export const BARE_RESULT = 'RESULT';
