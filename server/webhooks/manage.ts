// What a GM does with webhooks. An address and its secret are stored beside the log, with the entry that tells of them.
import { randomBytes } from 'node:crypto';
import { refuse } from '../../shared/basics/refusal.ts';
import { cleanLine } from '../../shared/basics/text.ts';
import { isGm, requireGm } from '../../shared/engine/viewer.ts';
import * as commands from '../../shared/features/webhooks/commands.ts';
import type { Webhook } from '../../shared/features/webhooks/schema.ts';
import type { Outcome, Seated } from '../service/room.ts';
import { actingSeat, type Asker } from '../service/seat-keys.ts';
import type { Store } from '../store/store.ts';
import { webhookKey, type WebhookRow } from '../store/webhooks.ts';
import { isDiscord, readAddress } from './address.ts';

/** There is no row if the webhook was removed a moment ago. */
export type Status = Webhook & { row: WebhookRow | undefined };

interface NewWebhook {
  url: string;
  name?: string | null | undefined;
  kind?: Webhook['kind'] | null | undefined;
}

export async function statusesOf(store: Store, { state, viewer }: Seated): Promise<Status[]> {
  if (!isGm(viewer) || state.webhooks.length === 0) return [];
  const rows = await store.use((db) => db.webhook.findMany({ where: { sessionId: state.id } }));
  return state.webhooks.map((each) => ({
    ...each,
    row: rows.find(({ id }) => id === webhookKey(state.id, each.id)),
  }));
}

const statusOf = async (store: Store, seated: Seated, id: string): Promise<Status> =>
  (await statusesOf(store, seated)).find((each) => each.id === id) ??
  refuse('NOT_FOUND', 'There is no such webhook.');

export async function add(
  { sessions, token, requestId }: Asker,
  input: NewWebhook,
  allowed: string[],
): Promise<Status> {
  requireGm((await sessions.open(token)).viewer);
  const url = readAddress(input.url, allowed);
  const kind = input.kind ?? (isDiscord(url) ? 'DISCORD' : 'JSON');
  const name = cleanLine(input.name ?? '') || (kind === 'DISCORD' ? 'Discord' : 'Webhook');
  const secret = kind === 'JSON' ? `whsec_${randomBytes(32).toString('base64')}` : null;
  // The command drops `url`, which is there only so that a retry with another one is a CONFLICT.
  const fields = { name, kind, url: url.href };
  const done = await sessions.run(token, commands.addWebhook, fields, {
    requestId,
    alongside(db, { seq }, { id: sessionId }) {
      const id = webhookKey(sessionId, commands.webhookIdAt(seq));
      return db.webhook.create({
        data: { ...fields, id, sessionId, secret, cursor: seq - 1, createdAt: new Date() },
      });
    },
  });
  return statusOf(sessions.store, done, commands.webhookIdAt(done.event.seq));
}

export const remove = ({ sessions, token, requestId }: Asker, input: object): Promise<Seated & Outcome> =>
  sessions.run(token, commands.removeWebhook, input, {
    requestId,
    alongside: (db, { changes }, { id }) =>
      db.webhook.deleteMany({ where: { id: webhookKey(id, changes[0]?.path[1] ?? '') } }),
  });

export async function retry(asker: Asker, id: string): Promise<Status> {
  const { store } = asker.sessions;
  const seated = await actingSeat(asker);
  requireGm(seated.viewer);
  // Refuses an unknown id before the database sees it, since PostgreSQL's text can't hold every character.
  await statusOf(store, seated, id);
  const where = { id: webhookKey(seated.state.id, id), failure: { not: null } };
  await store.use((db) => db.webhook.updateMany({ where, data: { retryAt: new Date(), attempts: 0 } }));
  return statusOf(store, seated, id);
}
