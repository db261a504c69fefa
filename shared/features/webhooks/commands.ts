import { id, maybe } from '../../basics/fields.ts';
import { command } from '../../engine/command.ts';
import { refuseApiTokens } from '../seats/commands.ts';
import { webhookConnected, webhookDisconnected } from './facts.ts';
import { discordUserId, webhook } from './schema.ts';

export const webhookIdAt = (seq: number): string => `webhook-${seq}`;

export const addWebhook = command({
  name: 'addWebhook',
  description: 'GM only. Sends what a spectator sees to an address, from now on. The table is told.',
  who: 'GM',
  kind: 'SETTINGS',
  input: webhook.omit({ id: true }).shape,
  run(draft, input) {
    refuseApiTokens(draft);
    const connected = { ...input, id: webhookIdAt(draft.seq) };
    draft.put('webhooks', connected);
    draft.record(webhookConnected, { webhook: connected, kind: connected.kind });
  },
});

export const removeWebhook = command({
  name: 'removeWebhook',
  description: 'GM only. Stops a webhook and forgets its address.',
  who: 'GM',
  kind: 'SETTINGS',
  input: { id: id.describe("The webhook's id.") },
  run(draft, input) {
    draft.record(webhookDisconnected, { webhook: draft.get('webhooks', input.id) });
    draft.remove('webhooks', input.id);
  },
});

export const setDiscordPing = command({
  name: 'setDiscordPing',
  description:
    "Asks to be pinged in the table's Discord channel for a roll request or your turn, or stops that.",
  who: 'PLAYER',
  kind: 'SETTINGS',
  input: { discordUserId: maybe(discordUserId).describe('Your Discord user ID. Left out, the pings stop.') },
  run(draft, { discordUserId }) {
    const id = draft.viewer.seatId ?? '';
    if (discordUserId) draft.put('pings', { id, discordUserId });
    else draft.remove('pings', id);
    draft.marks.audience = draft.viewer.key;
  },
});
