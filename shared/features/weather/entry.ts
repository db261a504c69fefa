import type { Entry, Shaped } from '../../engine/entry.ts';
import type { EntryHooks } from '../../engine/feature.ts';
import { environment, type Environment } from './schema.ts';

export const environmentFields = { environment: environment.describe('The environment afterwards.') };

export const changedEnvironmentFields = {
  environment: environment.nullable().describe('The environment afterwards, if it changed.'),
};

export interface EnvironmentEntry extends Entry, Shaped<typeof environmentFields> {
  __typename: 'EnvironmentChange';
}

declare module '../../engine/event.ts' {
  interface Marks {
    /** The environment afterwards, when it was set. */
    environment?: Environment;
  }
}

declare module '../../engine/entry.ts' {
  interface EntryTypes {
    EnvironmentChange: EnvironmentEntry;
  }
  interface ChangeEntry extends Shaped<typeof changedEnvironmentFields> {}
}

export const weatherEntries: EntryHooks = {
  complete(entry, event) {
    if (entry.__typename !== 'TableChange') return;
    entry.environment = event.environment ?? null;
    if (event.environment && event.kind === 'ENVIRONMENT')
      Object.assign(entry, { __typename: 'EnvironmentChange' });
  },
};
