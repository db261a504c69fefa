import { z } from 'zod';
import { id, label, line, maybe, object } from '../../basics/fields.ts';
import { DICE_LIMITS } from '../../dice/limits.ts';
import { ref } from '../../engine/references.ts';

export const favourite = object('Favourite', 'A saved roll. Only its seat sees it.', {
  id: id.describe("The favourite's id."),
  seatId: ref('seats').describe('Whose it is.'),
  expression: line(DICE_LIMITS.characters).describe('The dice.'),
  label: maybe(label).describe('What it is for.'),
});

export type Favourite = z.output<typeof favourite>;
