export const VISIBILITIES = ['PUBLIC', 'PRIVATE', 'BLIND', 'SECRET'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const TONES = ['DISASTER', 'FAILURE', 'MIXED', 'SUCCESS', 'TRIUMPH'] as const;
export type Tone = (typeof TONES)[number];

/** The code of the outcome of a check with nothing to beat, whose total says it all. */
export const BARE_RESULT = 'RESULT';
