export const CHARACTER_STATUSES = ['ACTIVE', 'ARCHIVED', 'TEMPLATE'] as const;
export type CharacterStatus = (typeof CHARACTER_STATUSES)[number];

export const DOWNFALLS = ['DEFEATED', 'DYING', 'DEAD'] as const;
export type Downfall = (typeof DOWNFALLS)[number];

/** What a GM can hide of an NPC. */
export const SECRETS = ['PRESENCE', 'NUMBERS', 'DIFFICULTY'] as const;
export type Secret = (typeof SECRETS)[number];
