// Reading the earlier entries that a command recalls.
import { refuse } from '../basics/refusal.ts';
import type { Draft } from './draft.ts';
import type { SessionEvent } from './event.ts';
import type { Roll } from '../features/rolls/schema.ts';
import { rollAccess } from '../features/rolls/view.ts';
import { audiencesOf } from './viewer.ts';

/** The recalled entry, if the actor can see it. This command's entry joins its thread. */
export function recallEvent(draft: Draft, seq: number): SessionEvent {
  const event = draft.surroundings.thread.find((each) => each.seq === seq);
  if (!event || !audiencesOf(draft.viewer).includes(event.audience))
    refuse('NOT_FOUND', `There is no entry ${seq} in your log.`);
  draft.marks.threadSeq = event.threadSeq ?? event.seq;
  return event;
}

/** The roll in the recalled entry as it stands after any amendment, if the actor sees its result. */
export function recallRoll(draft: Draft, seq: number): Roll {
  const first = recallEvent(draft, seq).roll ?? refuse('BAD_USER_INPUT', `Entry ${seq} is not a roll.`);
  const roll =
    draft.surroundings.thread.findLast((each) => each.roll?.firstSeq === first.firstSeq)?.roll ?? first;
  if (!rollAccess(roll, draft.viewer).result) refuse('FORBIDDEN', 'You cannot see the result of that roll.');
  return roll;
}

/** The thread's entries that have not been undone, so that a hit's damage, say, is dealt only once. */
export const standingEvents = ({ surroundings: { thread } }: Draft): SessionEvent[] =>
  thread.filter(({ seq }) => !thread.some(({ undoes }) => undoes === seq));
