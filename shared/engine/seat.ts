import { z } from 'zod';
import { choice, id, name, object } from '../basics/fields.ts';
import { ROLES } from './viewer.ts';

export const role = choice('Role', 'A GM runs the table, a player plays, and a spectator watches.', ROLES);

export const seat = object('Seat', "A person's place at the table, or an API token's.", {
  id: id.describe("The seat's id."),
  name: name.describe('The name shown at the table.'),
  role: role.describe('What the seat may see and do.'),
  api: z.boolean().describe('Whether it belongs to an API token.'),
  readOnly: z.boolean().describe('Whether every mutation is refused.'),
  epoch: z.int().describe('Rises when the seat is handed over, which ends its earlier tokens.'),
});

export type Seat = z.output<typeof seat>;
