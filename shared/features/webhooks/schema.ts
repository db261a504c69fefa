import { z } from 'zod';
import { choice, id, name } from '../../basics/fields.ts';
import { ref } from '../../engine/references.ts';

export const webhookKind = choice(
  'WebhookKind',
  'DISCORD gets messages to read. JSON gets each entry, signed by the Standard Webhooks scheme.',
  ['DISCORD', 'JSON'],
);

/** Its address and its secret stay out of the log. */
export const webhook = z.object({
  id: id.describe("The webhook's id."),
  name: name.describe('What the table calls it.'),
  kind: webhookKind.describe('What it is sent.'),
});

export const discordUserId = z
  .string()
  .overwrite((typed) => typed.replace(/[\s<@!>]/g, ''))
  .regex(/^\d{17,20}$/, 'must be a Discord user ID, which is 17 to 20 digits and not a username');

/** A seat that asked to be pinged, by the seat's id. */
export const ping = z.object({ id: ref('seats'), discordUserId });

export type Ping = z.output<typeof ping>;
export type Webhook = z.output<typeof webhook>;
