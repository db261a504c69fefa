// Reading the earlier entries that a command recalls.
import { refuse } from '../basics/refusal.ts';
import type { Draft } from './draft.ts';
import type { SessionEvent } from './event.ts';
import { audiencesOf } from './viewer.ts';

/** The recalled entry, if the actor can see it. This command's entry joins its thread. */
export function recallEvent(draft: Draft, seq: number): SessionEvent {
  const event = draft.surroundings.thread.find((each) => each.seq === seq);
  if (!event || !audiencesOf(draft.viewer).includes(event.audience))
    refuse('NOT_FOUND', `There is no entry ${seq} in your log.`);
  draft.marks.threadSeq = event.threadSeq ?? event.seq;
  return event;
}

/** The thread's entries that have not been undone, so that a hit's damage, say, is dealt only once. */
export const standingEvents = ({ surroundings: { thread } }: Draft): SessionEvent[] =>
  thread.filter(({ seq }) => !thread.some(({ undoes }) => undoes === seq));
