import { SPECTATOR_VIEWER } from '../../shared/engine/viewer.ts';
import { makeRecap } from '../../shared/features/recap/recap.ts';
import { sightOf, viewEntry } from '../../shared/session.ts';

/** The recap, titled "Evening", of a table's entries after one position. */
export function recapOf({ events, state }, after = 0) {
  const entries = events
    .filter(({ seq }) => seq > after)
    .flatMap((event) => viewEntry(event, state, SPECTATOR_VIEWER, { patched: false }) ?? []);
  return makeRecap('Evening', entries, sightOf(state, SPECTATOR_VIEWER));
}
