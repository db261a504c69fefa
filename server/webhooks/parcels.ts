// The requests that a run of events comes to, for each kind of webhook.
import { Webhook as Signer } from 'standardwebhooks';
import { isCheckpoint, type SessionEvent } from '../../shared/engine/event.ts';
import type { SessionState } from '../../shared/engine/state.ts';
import { SPECTATOR_VIEWER } from '../../shared/engine/viewer.ts';
import { discordMessages } from '../../shared/features/webhooks/discord.ts';
import { registry } from '../../shared/registry.ts';
import { viewEntry } from '../../shared/session.ts';
import type { WebhookRow } from '../store/webhooks.ts';

export interface Parcel {
  /** Where the webhook's cursor moves to once this is taken. */
  upTo: number;
  url: URL;
  body: string;
  /** Called at the moment of sending, since a signature holds the time. */
  headers(): Record<string, string>;
}

const SUPPRESS_EMBEDS = 1 << 2;

function forDiscord(row: WebhookRow, events: SessionEvent[], state: SessionState): Parcel[] {
  const url = new URL(row.url);
  // Otherwise Discord answers before it has saved the message, and may drop it without a word.
  url.searchParams.set('wait', 'true');
  return discordMessages(registry, events, state).map(({ upTo, content, userIds }) => ({
    upTo,
    url,
    body: JSON.stringify({
      content,
      allowed_mentions: { parse: [], users: userIds },
      flags: SUPPRESS_EMBEDS,
    }),
    headers: () => ({}),
  }));
}

function signed(row: WebhookRow, events: SessionEvent[], state: SessionState): Parcel[] {
  const signer = new Signer(row.secret ?? '');
  return events.flatMap((event) => {
    const view = viewEntry(event, state, SPECTATOR_VIEWER, { patched: false });
    if (!view?.summary) return [];
    const { patch: _patch, ...entry } = view;
    const type = `entry.${entry.kind.toLowerCase()}`;
    const body = JSON.stringify({ type, timestamp: entry.at, data: { sessionId: state.id, ...entry } });
    const id = `msg_${state.id}_${entry.seq}`;
    const headers = () => {
      const now = new Date();
      const timestamp = String(Math.floor(now.getTime() / 1000));
      return {
        'webhook-id': id,
        'webhook-timestamp': timestamp,
        'webhook-signature': signer.sign(id, now, body),
      };
    };
    return { upTo: entry.seq, url: new URL(row.url), body, headers };
  });
}

export function parcelsFor(row: WebhookRow, events: SessionEvent[], state: SessionState): Parcel[] {
  // A checkpoint is no news.
  const news = events.filter((event) => !isCheckpoint(event));
  return (row.kind === 'DISCORD' ? forDiscord : signed)(row, news, state);
}
