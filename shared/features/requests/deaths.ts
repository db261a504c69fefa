import { findRecord } from '../../basics/records.ts';
import type { Draft } from '../../engine/draft.ts';
import type { SessionState } from '../../engine/state.ts';
import { isDeadIn } from '../characters/standing.ts';
import { excuse } from './lifetime.ts';
import { awaits } from './tally.ts';
import { PURPOSES } from './vocabulary.ts';

/** Withdraws what was asked of anyone who has died since `before`, whatever the command that killed them. */
export function excuseTheDead(draft: Draft, before: SessionState): void {
  const { game, state, marks } = draft;
  // An undo must restore the earlier requests exactly, even where it makes someone dead again.
  if (state.characters === before.characters || marks.undoes !== undefined) return;
  for (const id of new Set(state.requests.flatMap(({ characterIds }) => characterIds))) {
    const [was, is] = [findRecord(before.characters, id), draft.find('characters', id)];
    if (!was || !is || isDeadIn(game, was) || !isDeadIn(game, is)) continue;
    // The clock goes on only when its own request is answered or closed.
    excuse(draft, id, (request) => request.purpose !== PURPOSES.advance && awaits(request, id));
  }
}
