import { z } from 'zod';
import type { Shaped } from '../../engine/entry.ts';
import type { EntryHooks } from '../../engine/feature.ts';

export const applyingFields = {
  appliesRoll: z.boolean().describe("Whether it puts its thread's roll on a sheet, as damage or healing."),
};

declare module '../../engine/event.ts' {
  interface Marks {
    appliesRoll?: true;
  }
}

declare module '../../engine/entry.ts' {
  interface ChangeEntry extends Shaped<typeof applyingFields> {}
}

export const checkEntries: EntryHooks = {
  completeChange(entry, { appliesRoll = false }) {
    entry.appliesRoll = appliesRoll;
  },
};
