// What a test records of the table: only the values that bear on it.
import { z } from 'zod';
import { name } from '../../../basics/fields.ts';
import { itemId } from '../../../engine/edits/fields.ts';
import { environmentCondition } from '../../../features/weather/schema.ts';
import { abilityName } from './names.ts';

const trait = { rank: z.int(), modifier: z.int() };

/** What the weather, the light and the roller's own hurts can do to a test. */
const hindrances = z.object({
  weather: z.array(environmentCondition),
  dimPenalty: z.int(),
  darkPenalty: z.int(),
  /** Those that are above 0. */
  tallies: z.object({ injuries: z.int(), wounds: z.int(), fatigue: z.int(), frustration: z.int() }).partial(),
  /** Sunburn and frostbite, as the conditions that they come to on this sheet. */
  harm: z.array(z.object({ name, any: z.array(name) })),
});

const roller = z.object({
  ability: z.object({ name: abilityName, ...trait }),
  specialty: z.object({ name, ...trait }).nullable(),
  weapon: z.object({ id: itemId, name, modifier: z.int(), damage: z.int() }).nullable(),
  unarmedDamage: z.int(),
  influence: z.int(),
  armourPenalty: z.int(),
  /** For Deception and Persuasion. `concealed` is set if the target is hidden. */
  disposition: z.object({ code: name, concealed: z.boolean() }).nullable(),
  /** In the order of the choice's `helperIds`, without repeats. */
  helpers: z.array(z.object({ name, rank: z.int(), concealed: z.boolean().optional() })),
});

/** The target's number that the test has to beat. */
const defense = z.object({
  owner: name,
  kind: z.enum(['COMBAT_DEFENSE', 'INTRIGUE_DEFENSE', 'PASSIVE_RESULT', 'OPPOSING_ROLL']),
  /** What is tested, for a passive result or an opposing roll. */
  test: z.string().nullable(),
  /** Before the armour penalty, which a condition can lift. */
  value: z.int(),
  armourPenalty: z.int(),
});

export const readings = z.object({
  roller: roller.nullable(),
  targeted: z.boolean(),
  defense: defense.nullable(),
  hindrances,
  defaultDifficulty: z.int(),
  capBonusDice: z.boolean(),
  offerAutomatic: z.boolean(),
});
