// Sessions played in memory, and their archives.
import { archived, headingOf } from '../../shared/archive/format.ts';
import { Replay } from '../../shared/archive/replay.ts';
import { commitmentTo } from '../../shared/dice/provable.ts';
import { GM_VIEWER, viewerOf } from '../../shared/engine/viewer.ts';
import { provenRollsOf } from '../../shared/features/rolls/throw.ts';
import { viewpointOf } from '../../shared/session.ts';
import { randomPlay } from './random-play.ts';
import { diceSecret, openTable, refusalOf } from './table.ts';

/** The `fairness` of a seat's next roll at a table from `openTable`. */
export const fairnessAt = ({ state }, seatId) => ({
  commitment: commitmentTo(diceSecret(seatId, provenRollsOf(viewpointOf(state, GM_VIEWER), seatId))),
  nonce: String(state.seq).padStart(16, '0'),
});

/** Plays on at random, with provable rolls. */
export function playOn(table, seed, moves) {
  const nextTries = randomPlay(seed);
  for (let count = 0; count < moves; count++) {
    for (const { seatId, command, input } of nextTries(
      table,
      count < moves * 0.8 ? /^(setRole|removeSeat)$/ : undefined,
    )) {
      const fairness = 'fairness' in command.input.shape ? fairnessAt(table, seatId) : undefined;
      if (!refusalOf(() => table.commit(seatId, command, { ...input, fairness }))) break;
    }
  }
  return table;
}

export function playedTable(game, seed, moves) {
  const table = openTable(game, seed);
  for (const [name, role] of [['Ann'], ['Ben'], ['Cy', 'SPECTATOR']]) table.join(name, role);
  return playOn(table, seed, moves);
}

export const firstGm = ({ state }) => state.seats.find(({ role }) => role === 'GM').id;

export function archiveLines(table, seatId = firstGm(table)) {
  const viewer = viewerOf(table.state, seatId);
  const lines = [headingOf(table.state, viewer), ...table.events.map((event) => archived(event, viewer))];
  return lines.map((line) => JSON.stringify(line));
}

export function replayed([heading, ...lines]) {
  const replay = new Replay(heading);
  const events = lines.flatMap((line) => JSON.parse(JSON.stringify(replay.take(line))));
  return { gm: replay.finish(), events, state: replay.state };
}
