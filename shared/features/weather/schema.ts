import { z } from 'zod';
import { choice, flag, list, object } from '../../basics/fields.ts';
import { ENVIRONMENT_CONDITIONS, TEMPERATURES } from './vocabulary.ts';

export const environmentCondition = choice(
  'EnvironmentCondition',
  'Weather and light. DIM counts only in the games that have it.',
  ENVIRONMENT_CONDITIONS,
);

export const temperature = choice('Temperature', 'Heat and cold, harsh or extreme.', TEMPERATURES);

export const environment = object('Environment', 'The weather and light of the scene.', {
  conditions: list(environmentCondition, 20).describe('The conditions that hold.'),
  temperature: temperature.default('MILD').describe('How hot or cold it is.'),
  sheltered: flag().describe('Whether the party is out of the heat or cold.'),
  travelMultiplier: z.number().min(0).max(10).default(1).describe('What the weather multiplies speed by.'),
});

export type Environment = z.output<typeof environment>;
