import { fact } from '../../engine/fact.ts';
import { open, subjects } from '../../engine/fact-params.ts';
import { webhookKind, type Webhook } from './schema.ts';

/** The table is told that it is being watched, though only GMs can list the webhooks. */
const aWebhook = subjects<Webhook>(
  'webhooks',
  ({ name }) => name,
  () => undefined,
);

export const webhookConnected = fact('webhookConnected', {
  secrecy: 'OPEN',
  params: { webhook: aWebhook.one, kind: open(webhookKind) },
  words: ({ webhook }, { actor }) => `${actor} connects ${webhook.name}, which is sent what a spectator sees`,
  news: { icon: '🔗' },
});

export const webhookDisconnected = fact('webhookDisconnected', {
  secrecy: 'OPEN',
  params: { webhook: aWebhook.one },
  words: ({ webhook }, { actor }) => `${actor} disconnects ${webhook.name}`,
});
