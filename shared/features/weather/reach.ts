import { sentenceCase } from '../../basics/text.ts';
import type { Character } from '../characters/schema.ts';
import type { Environment } from './schema.ts';
import type { EnvironmentCondition } from './vocabulary.ts';

const isDarkness = (condition: EnvironmentCondition): boolean => condition === 'DARK' || condition === 'DIM';

/** The scene's conditions as they reach one character: a roof keeps off weather, and a light darkness. */
export const weatherOn = (
  { conditions }: Pick<Environment, 'conditions'>,
  character: Pick<Character, 'indoors' | 'lit'> | null,
): EnvironmentCondition[] =>
  conditions.filter((each) => !(isDarkness(each) ? character?.lit : character?.indoors));

export function describeEnvironment({
  conditions,
  temperature,
  sheltered,
  travelMultiplier,
}: Environment): string {
  const parts = [
    ...(conditions.length > 0 ? conditions : ['CLEAR']),
    ...(temperature === 'MILD' ? [] : [temperature]),
    ...(sheltered ? ['IN_SHELTER'] : []),
    ...(travelMultiplier === 1 ? [] : [`TRAVEL_×${travelMultiplier}`]),
  ];
  return sentenceCase(parts.join(', '));
}
