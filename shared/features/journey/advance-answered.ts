import type { Draft } from '../../engine/draft.ts';
import type { RollRequest } from '../requests/schema.ts';
import type { CheckRoll } from '../rolls/schema.ts';
import { Advancing } from './advance.ts';

/** Someone rolled for a request that an advance made, or with no roll, a GM closed it. */
export function advanceAnswered(draft: Draft, request: RollRequest, roll: CheckRoll | null): void {
  if (!draft.state.advance) return;
  const advancing = new Advancing(draft, draft.state.advance);
  advancing.answer(request.id, roll);
  advancing.run();
}
