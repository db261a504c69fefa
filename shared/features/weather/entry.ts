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
  specialise: (entry, { kind, environment }) =>
    environment && kind === 'ENVIRONMENT'
      ? { __typename: 'EnvironmentChange', ...entry, environment }
      : undefined,
  completeChange(entry, { environment = null }) {
    entry.environment = environment;
  },
};
