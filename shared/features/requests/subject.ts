import type { Draft } from '../../engine/draft.ts';
import { subjects } from '../../engine/fact-params.ts';
import { openSight } from './open-sight.ts';
import type { RollRequest } from './schema.ts';

export interface Subject extends Pick<RollRequest, 'id' | 'title'> {
  concealed: boolean;
}

/** How a fact names a request. One that players don't know of makes the fact a secret. */
export const aRequest = subjects<Subject>(
  'requests',
  ({ title }) => title,
  ({ concealed }) => (concealed ? 'HIDDEN' : undefined),
);

/** A request as `aRequest` takes it. Whether it is hidden depends on the rest of the table. */
export const subjectOf = (draft: Draft, request: RollRequest): Subject => ({
  id: request.id,
  title: request.title,
  concealed: !openSight(draft).knowsOf('requests', request),
});
