// Telling Discord and other programs what a spectator sees.
import { z } from 'zod';
import { feature } from '../../engine/feature.ts';
import { records } from '../../engine/part.ts';
import { ONLY_GMS, OPEN } from '../../engine/secrecy.ts';
import { setDiscordPing } from './commands.ts';
import * as facts from './facts.ts';
import { ping, webhook, type Ping, type Webhook } from './schema.ts';

declare module '../../engine/state.ts' {
  interface Parts {
    webhooks: Webhook[];
    pings: Ping[];
  }
}

export const webhooksFeature = feature({
  name: 'webhooks',
  facts,

  parts: {
    webhooks: records<Webhook>({
      schema: z.array(webhook),
      limit: 5,
      knownTo: ONLY_GMS,
      fields: { id: OPEN, name: OPEN, kind: OPEN },
      view: null,
    }),
    pings: records<Ping>({
      schema: z.array(ping),
      knownTo: ({ id }, { viewer }) => id === viewer.seatId,
      fields: { id: OPEN, discordUserId: OPEN },
      view: null,
    }),
  },
  // The other commands write addresses too, so the server gives them mutations of their own.
  commands: [setDiscordPing],
});
