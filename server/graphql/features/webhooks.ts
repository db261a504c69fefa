import { addWebhook, removeWebhook } from '../../../shared/features/webhooks/commands.ts';
import { webhook, webhookKind } from '../../../shared/features/webhooks/schema.ts';
import { entryOf } from '../../service/sessions.ts';
import { NEVER } from '../../store/webhooks.ts';
import * as webhooks from '../../webhooks/manage.ts';
import { asked } from '../asker.ts';
import { builder } from '../builder.ts';
import { TableChangeRef } from '../entry.ts';
import { enumType, outputFields } from '../from-zod.ts';
import { commandInput } from '../mutations.ts';
import { SessionRef } from '../session.ts';

const WebhookRef = builder.objectRef<webhooks.Status>('Webhook').implement({
  description: 'An address that is sent what a spectator sees. The address itself is never shown again.',
  fields: (t) => ({
    ...outputFields(t, webhook.shape),
    host: t.string({
      nullable: true,
      description: 'The host name in its address.',
      resolve: ({ row }) => row && new URL(row.url).host,
    }),
    deliveredUpTo: t.int({
      nullable: true,
      description: 'The `seq` that delivery has reached.',
      resolve: ({ row }) => row?.cursor,
    }),
    failure: t.string({
      nullable: true,
      description: 'Why the last delivery failed. Null once one succeeds.',
      resolve: ({ row }) => row?.failure,
    }),
    retryAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When a failed delivery is tried again. Null if it waits for `retryWebhook`.',
      resolve: ({ row }) =>
        row?.failure && row.retryAt && row.retryAt < NEVER ? row.retryAt.toISOString() : null,
    }),
  }),
});

const WebhookGrantRef = builder.objectRef<webhooks.Status>('WebhookGrant').implement({
  description: 'A new webhook.',
  fields: (t) => ({
    webhook: t.field({ type: WebhookRef, description: 'The webhook.', resolve: (status) => status }),
    secret: t.string({
      nullable: true,
      description: "Shown once. A JSON webhook's deliveries are signed with it.",
      resolve: ({ row }) => row?.secret,
    }),
  }),
});

builder.objectFields(SessionRef, (t) => ({
  webhooks: t.field({
    type: [WebhookRef],
    description: 'Empty unless the viewer is a GM.',
    resolve: (seated, _args, { services }) => webhooks.statusesOf(services.store, seated),
  }),
  discordPing: t.string({
    nullable: true,
    description: "The Discord user ID that the viewer's seat asked to have pinged.",
    resolve: ({ state, viewer }) => state.pings.find(({ id }) => id === viewer.seatId)?.discordUserId,
  }),
}));

const AddWebhookInput = builder.inputType('AddWebhookInput', {
  description: 'The input of `addWebhook`.',
  fields: (t) => ({
    url: t.string({ required: true, description: 'Where to send.' }),
    name: t.string({ description: 'What the table calls it.' }),
    kind: t.field({
      type: enumType(webhookKind),
      description: "If left out, DISCORD for Discord's addresses.",
    }),
    requestId: t.string({
      description: 'Sent again, it returns the first result; with other input, CONFLICT.',
    }),
  }),
});
const RemoveWebhookInput = commandInput(removeWebhook);
const RetryWebhookInput = commandInput(removeWebhook, 'retryWebhook');

builder.mutationFields((t) => ({
  addWebhook: t.field({
    type: WebhookGrantRef,
    description: addWebhook.description,
    args: { input: t.arg({ type: AddWebhookInput, required: true, description: 'Where to send.' }) },
    resolve: (_root, args, context) =>
      webhooks.add(asked(args, context)[0], args.input, context.services.settings.webhookAllow ?? []),
  }),
  removeWebhook: t.field({
    type: TableChangeRef,
    description: removeWebhook.description,
    args: { input: t.arg({ type: RemoveWebhookInput, required: true, description: 'Which webhook.' }) },
    resolve: (_root, args, context) => webhooks.remove(...asked(args, context)).then(entryOf),
  }),
  retryWebhook: t.field({
    type: WebhookRef,
    description: 'GM only. Has a failed delivery tried again now. It writes no entry.',
    args: { input: t.arg({ type: RetryWebhookInput, required: true, description: 'Which webhook.' }) },
    resolve: (_root, args, context) =>
      webhooks.retry(asked(args, context)[0], (args.input as { id: string }).id),
  }),
}));
