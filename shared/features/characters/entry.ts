import { z } from 'zod';
import { id } from '../../basics/fields.ts';
import type { Shaped } from '../../engine/entry.ts';
import type { EntryHooks } from '../../engine/feature.ts';
import { mentionedIn } from '../../engine/view-facts.ts';

export const involvedFields = { characterIds: z.array(id).describe('The characters that it involves.') };

declare module '../../engine/entry.ts' {
  interface Entry extends Shaped<typeof involvedFields> {}
}

export const characterEntries: EntryHooks = {
  complete(entry, { registry }) {
    entry.characterIds = [...new Set(mentionedIn(registry, entry.facts, 'characters'))];
  },
};
