import { withValue } from '../basics/changes.ts';
import type { SessionEvent } from './event.ts';
import type { SessionState } from './state.ts';

export const withChanges = <State extends { seq: number }>(
  state: State,
  { seq, changes }: Pick<SessionEvent, 'seq' | 'changes'>,
): State => changes.reduce((next, { path, after }) => withValue(next, path, after), { ...state, seq });

/** Runs no rule: an event holds its own results. */
export const applyEvent = (state: SessionState, event: SessionEvent): SessionState =>
  event.beforeUpgrade ? { ...state, seq: event.seq } : withChanges(state, event);
