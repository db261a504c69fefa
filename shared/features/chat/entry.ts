import { z } from 'zod';
import type { Entry, Shaped } from '../../engine/entry.ts';
import type { EntryHooks } from '../../engine/feature.ts';
import { said } from './facts.ts';

export const chatFields = { text: z.string().describe('The message.') };

export interface ChatEntry extends Entry, Shaped<typeof chatFields> {
  __typename: 'ChatMessage';
}

declare module '../../engine/entry.ts' {
  interface EntryTypes {
    ChatMessage: ChatEntry;
  }
}

export const chatEntries: EntryHooks = {
  specialise(entry) {
    const message = entry.kind === 'CHAT' && entry.facts.find(said.is);
    return message ? { __typename: 'ChatMessage', ...entry, text: message.text } : undefined;
  },
};
