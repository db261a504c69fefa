import { LIMITS } from '../../basics/limits.ts';
import { refuseFull, type Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import { isConcealed } from '../characters/access.ts';
import { characterOf } from '../characters/lookup.ts';
import { askerOf } from './cause-types.ts';
import { requestOpened } from './facts.ts';
import { subjectOf } from './subject.ts';
import type { RollRequest } from './schema.ts';
import { awaitedBy } from './tally.ts';

export type Opening<Check> = Pick<RollRequest<Check>, 'title' | 'characterIds' | 'check'> &
  Partial<Omit<RollRequest<Check>, 'id' | 'answers'>>;

const USUAL = {
  label: null,
  visibility: 'PUBLIC',
  successesNeeded: null,
  competition: false,
  targetId: null,
  extras: [],
  waive: [],
  hideDifficulty: false,
  cause: null,
} satisfies Partial<RollRequest>;

/** Finished tallies give way to a GM's new request when there are too many. */
function makeRoom(draft: Draft): void {
  const byGms = draft.state.requests.filter(({ cause }) => !cause);
  if (byGms.length < LIMITS.requestsByGms) return;
  const finished = byGms.filter((each) => awaitedBy(each).length === 0);
  if (finished.length === 0) refuseFull('requests', LIMITS.requestsByGms);
  for (const { id } of finished) draft.remove('requests', id);
}

/** Opens a request for a check that has been planned. Callers use `ask`, which does that. */
export function openRequest<T extends GameTypes>(
  draft: Draft<T>,
  opening: Opening<T['check']>,
): RollRequest<T['check']> {
  const request = { ...USUAL, ...opening, id: draft.newId('request'), answers: [] };
  draft.behindTheScreen(() => {
    if (!request.cause) makeRoom(draft);
    draft.put('requests', request);
    // Nobody is asked for a roll that is the player's own idea.
    if (askerOf(draft, request) !== null) return;
    const told = {
      request: subjectOf(draft, request),
      label: request.label,
      cause: request.cause?.type ?? null,
    };
    const asked = request.characterIds.map((id) => characterOf(draft, id));
    // A fact that named both would be for GMs alone.
    for (const characters of [asked.filter((each) => !isConcealed(each)), asked.filter(isConcealed)])
      if (characters.length > 0) draft.record(requestOpened, { ...told, characters });
  });
  return request;
}
