import { refuse } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import { recallEvent } from '../../engine/threads.ts';
import type { Roll } from './schema.ts';
import { rollAccess } from './view.ts';

/** The roll in the recalled entry as it stands after any amendment, if the actor sees its result. */
export function recallRoll(draft: Draft, seq: number): Roll {
  const first = recallEvent(draft, seq).roll ?? refuse('BAD_USER_INPUT', `Entry ${seq} is not a roll.`);
  const roll =
    draft.surroundings.thread.findLast((each) => each.roll?.firstSeq === first.firstSeq)?.roll ?? first;
  if (!rollAccess(roll, draft.viewer).result) refuse('FORBIDDEN', 'You cannot see the result of that roll.');
  return roll;
}
