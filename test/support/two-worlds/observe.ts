// Everything that a seat can get from a world.
import { exportedEntry } from '../../../shared/archive/log-file.ts';
import { readInput } from '../../../shared/basics/fields.ts';
import { viewerOf } from '../../../shared/engine/viewer.ts';
import { previewAt } from '../../../shared/features/checks/preview.ts';
import { advanceTestsOf } from '../../../shared/features/journey/advance-tests.ts';
import { prospectFor } from '../../../shared/features/journey/road-ahead.ts';
import { planItinerary } from '../../../shared/features/journey/itinerary.ts';
import { makeRecap } from '../../../shared/features/recap/recap.ts';
import { makeCharacterFile } from '../../../shared/features/transfer/character-file.ts';
import { discordMessages } from '../../../shared/features/webhooks/discord.ts';
import { registry } from '../../../shared/registry.ts';
import { sightOf, viewEntry, viewpointOf, viewSession } from '../../../shared/session.ts';
import { outcomeOf } from './world.ts';

/** What a seat gets as a move is made. */
export function seenLive({ move, refusal, preview, event, after: { state } }, seatId) {
  const own = move?.seatId === seatId;
  if (!event) return own ? { refusal, preview } : {};
  const viewer = viewerOf(state, seatId);
  return { entry: viewEntry(event, state, viewer), view: viewSession(state, viewer) };
}

/** The preview that the roller of a check gets, as a step that leads nowhere. */
export function previewOf(world, move) {
  const { state } = world;
  const { result, ...outcome } = outcomeOf(() =>
    previewAt(viewpointOf(state, viewerOf(state, move.seatId)), readInput(move.command.input, move.input)),
  );
  return { move, before: world, after: world, preview: result, ...outcome };
}

/** What a seat can ask for afterwards, of the entries after `seq`. */
export function seenLater({ state, events }, seq, seatId) {
  const viewer = viewerOf(state, seatId);
  const recent = events.slice(seq);
  const log = recent.flatMap((event) => viewEntry(event, state, viewer) ?? []);
  const prospect = prospectFor(viewpointOf(state, viewer), null);
  return {
    log,
    advanceTests: advanceTestsOf(recent, sightOf(state, viewer)),
    jsonLog: recent.flatMap((event) => exportedEntry(event, state, viewer) ?? []),
    recap: makeRecap(state.name, log, sightOf(state, viewer)),
    discord: discordMessages(registry, recent, state),
    characterFiles: viewSession(state, viewer).characters.map((each) => makeCharacterFile(state.game, each)),
    itinerary: prospect && planItinerary(prospect),
  };
}
