// What a check records of the table as it stood, so that it can be planned again. No viewer is ever shown it.
import { z } from 'zod';
import { gameSlot, name } from '../../basics/fields.ts';
import type { GameTypes } from '../../engine/game.ts';
import { definitionExcerpt } from '../conditions/schema.ts';

export const recordedInputs = z.object({
  readings: gameSlot(
    'readings',
    'CheckReadings',
    'The numbers, weather and house rules that bear on one check.',
  ),
  /** Who chose the check, so that a number which a player picked can be labelled as theirs. */
  chooser: z.object({ name: z.string(), isGm: z.boolean() }),
  /** The applied, derived and scene conditions of each side. */
  conditions: z.array(name),
  targetConditions: z.array(name),
  /** The roller's further conditions toward a hidden target, which players don't know of. */
  concealedConditions: z.array(name),
  /** The GMs' own definitions that these conditions and the weather lead to. */
  definitions: z.array(definitionExcerpt),
  /** Each by its kind and origin, or by its id if it names an adjustment that only a later amendment brings. */
  waive: z.array(z.string()),
});

export type RecordedInputs<T extends GameTypes = GameTypes> = z.output<typeof recordedInputs> & {
  readings: T['readings'];
};
