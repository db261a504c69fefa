export const ENVIRONMENT_CONDITIONS = ['RAINING', 'FOGGY', 'WINDY', 'DARK', 'DIM'] as const;
export type EnvironmentCondition = (typeof ENVIRONMENT_CONDITIONS)[number];

export const TEMPERATURES = ['EXTREME_COLD', 'HARSH_COLD', 'MILD', 'HARSH_HEAT', 'EXTREME_HEAT'] as const;
export type Temperature = (typeof TEMPERATURES)[number];
