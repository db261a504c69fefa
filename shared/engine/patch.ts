import { withValue } from '../basics/changes.ts';
import type { EntryView } from './entry.ts';
import type { SessionView } from './state.ts';

/** New values for a view: a whole part, or one record of a list by id. A record without a value is gone. */
export type ViewPatch = { path: [part: string, id?: string]; value?: unknown }[];

/** The view after an entry. */
export const applyPatch = <View extends SessionView>(view: View, { seq, patch }: EntryView): View =>
  patch.reduce((next, { path, value }) => withValue(next, path as string[], value), { ...view, seq });
