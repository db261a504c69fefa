export const CHARACTER_STATUSES = ['ACTIVE', 'ARCHIVED', 'TEMPLATE'] as const;
export type CharacterStatus = (typeof CHARACTER_STATUSES)[number];
